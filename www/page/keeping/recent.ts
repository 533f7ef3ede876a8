// Recent boards: those that were cleared, replaced or left, in any tab.

import { button, html } from "../../element/dom.js";
import { toSvg } from "../../package/index.js";
import { errorSentence } from "../../wasm/errors.js";
import { board, byId, cellCount } from "../elements.js";
import { tell } from "../notice.js";
import { thumbnail } from "../thumbnail.js";
import { openName, openSitting } from "./open-sitting.js";
import { findBoard, forgetClosed, type Saving, saves, unsavedSittings } from "./saving.js";
import type { Sitting } from "./sitting.js";
import { storedSittings } from "./store.js";

const [AT_FIRST, MORE] = [8, 24];
const QUESTION =
  "Forget every board that is not open in a tab? Bookmarks of those too large for a link will no longer open.";

const list = byId<HTMLElement>("recent-boards");
const panel = byId("recent").closest("[role=tabpanel]") as HTMLElement;
let stored: Sitting[] = [];
let room = AT_FIRST;
let drawn = "";

function recentBoards(): Sitting[] {
  // A sitting that is not saved yet is ahead of its stored self.
  const all = [...stored, ...unsavedSittings().map(({ sitting }) => sitting)];
  const sittings = new Map(all.map((sitting) => [sitting.id, sitting]));
  sittings.delete(openSitting()?.sitting.id ?? "");
  const seen = new Set([openName()]);
  return [...sittings.values()]
    .sort((a, b) => b.time - a.time)
    .filter(({ name, picture }) => picture && !seen.has(name) && seen.add(name));
}

function when(time: number): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" });
}

async function reopen(name: string): Promise<void> {
  const before = openName();
  const grid = await findBoard(name);
  if (!grid) throw new Error("that board is no longer kept in this browser");
  await board.whileBusy(() => {
    // Storage may answer long after its turn.
    if (openName() !== before) return;
    board.board = grid;
    board.scrollIntoView({ block: "nearest" });
  }, grid.cells.length + cellCount());
}

function choice({ rows, cols, name, time, picture }: Sitting): HTMLElement {
  const svg = toSvg(picture, { size: 112, hideCount: board.hideCount });
  const image = thumbnail(svg);
  const element = button(image, () => reopen(name).catch(tellWhy));
  element.append(html("span", {}, `${rows}×${cols}`), " ", html("time", {}, when(time)));
  return element;
}

function tellWhy(error: unknown): void {
  tell(errorSentence(error), "problem");
}

function draw(): void {
  if (panel.hidden) return;
  const boards = recentBoards();
  const trouble = unsavedSittings().find((saving) => saving.trouble)?.trouble;
  byId("recent").hidden = !boards.length;
  byId("recent-more").hidden = boards.length <= room;
  byId("recent-trouble").hidden = !trouble;
  byId("recent-trouble").textContent = `These may not outlast this page: ${trouble}.`;

  const shown = boards.slice(0, room);
  const look = `${board.hideCount} ${shown.map(({ name, time }) => name + when(time))}`;
  if (look === drawn) return;
  drawn = look;
  const focus = [...list.children].indexOf(document.activeElement as Element);
  list.replaceChildren(...shown.map(choice));
  focusOn(focus);
}

function focusOn(index: number): void {
  (list.children[index] as HTMLElement | undefined)?.focus({ preventScroll: true });
}

async function refresh(): Promise<void> {
  if (panel.hidden) return;
  draw();
  stored = await storedSittings().catch(() => []);
  draw();
}

export function setUpRecent(): void {
  for (const type of ["open", "edit", "options"]) board.addEventListener(type, draw);
  saves.addEventListener("tried", (event) => {
    const { sitting, trouble } = (event as CustomEvent<Saving>).detail;
    if (trouble || sitting === openSitting()?.sitting) return draw();
    stored.push(sitting);
    refresh();
  });
  panel.addEventListener("show", refresh);
  // Another tab changes its mark in localStorage whenever it leaves a board.
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, refresh);
  byId("recent-more").addEventListener("click", () => {
    room += MORE;
    draw();
    focusOn(room - MORE);
  });
  byId("recent-forget").addEventListener("click", () => {
    const own = openSitting()?.sitting;
    if (own && confirm(QUESTION)) forgetClosed(own).catch(tellWhy).then(refresh);
  });
}
