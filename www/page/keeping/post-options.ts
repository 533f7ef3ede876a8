// The options that are for a board in a post. A link holds them and Share uses them, but they would
// lock the page's own board, or take its count away.

import type { FigureOptions } from "../../package/index.js";
import { board } from "../elements.js";

type PostOptions = Pick<FigureOptions, "readonly" | "bare">;

let held: PostOptions = {};
const followers: (() => void)[] = [];

/** Changes those that are given. */
export function setPostOptions(options: PostOptions): void {
  held = { ...held, ...options };
  for (const follow of followers) follow();
}

export function onPostOptions(follow: () => void): void {
  followers.push(follow);
}

/** The options that a link to the page holds. The page always shows a lesson's controls. */
export function linkedOptions(): FigureOptions {
  return { ...board.options, ...held, controls: false };
}

export function showLinkedOptions({ readonly = false, bare = false, ...options }: FigureOptions): void {
  board.options = { ...options, controls: true };
  setPostOptions({ readonly, bare });
}
