// What a mode of the page is. modes.ts has the table of them.

import type { ComponentType } from "preact";

export type ModeName = "front" | "draw" | "lesson" | "share" | "slides" | "check";

/** A mode's own keys in the link. An empty text is a key alone, as in `#check`. */
export type Place = Record<string, string>;

export interface Mode {
  /** The message on its tab, if it has one. */
  tab?: string;
  /** Any of these keys in a link opens the mode. */
  keys?: string[];
  /** Whether it looks like another page, so that Back and Forward go into it and out of it. */
  isPage?: boolean;
  /** Whether it takes what is pasted and dropped. Otherwise the page reads boards from that. */
  ownsInput?: boolean;
  /** A file with such a name opens the mode at this place. The mode gets the file from `store.takeFile`. */
  files?: { name: RegExp; place: Place };

  // Each view may render nothing, and then it takes no room.

  /** Beside the board, or under it on a phone. */
  Panel?: ComponentType;
  /** Above the board. */
  Bar?: ComponentType;
  /** In place of the board and its tools. */
  Screen?: ComponentType;
}

export type Modes = Record<ModeName, Mode>;
