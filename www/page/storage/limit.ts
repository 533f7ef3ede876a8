// How much is stored, and which sessions go when there is too much.

import { isDrawing, type Session } from "./session.js";

/** Named boards have this much room, and all other boards have as much again. Neither pushes the other out. */
export const MAX_MEGABYTES = 64;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
/** What a session counts for at least, so that there are never too many to list. */
const LEAST_BYTES = 32 * 2 ** 10;

function bytesOf({ rows, cols, edits, names }: Session, sharesStart: boolean): number {
  const startBytes = sharesStart ? 0 : (rows * cols) / 4;
  return Math.max(LEAST_BYTES, startBytes + 8 * edits.length + 16 * names.length);
}

export function namedBoardsFit(all: Session[]): boolean {
  const named = all.filter((session) => session.title);
  return named.reduce((bytes, session) => bytes + bytesOf(session, false), 0) <= MAX_BYTES;
}

/** When room runs out, the sessions that are worth least go first. */
const WORTH = { drawn: 3, pastedOrLinked: 2, generated: 1, blankOrPassed: 0 };

function worth(session: Session): number {
  if (isDrawing(session)) return WORTH.drawn;
  if (!session.picture || session.wasPassed) return WORTH.blankOrPassed;
  return session.origin === "generator" ? WORTH.generated : WORTH.pastedOrLinked;
}

/** The sessions that stay: those that are named or open, and as many others as fit, by worth and then by time. */
export function withinLimit(all: Session[], openIds: Set<string>): Session[] {
  const isOpen = (session: Session) => openIds.has(session.id);
  const unnamed = all.filter((session) => !session.title);
  unnamed.sort((a, b) => worth(b) - worth(a) || Number(isOpen(b)) - Number(isOpen(a)) || b.time - a.time);

  const kept = all.filter((session) => session.title);
  const starts = new Set<string>();
  const uneditedStarts = new Set<string>();
  let bytes = 0;
  for (const session of unnamed) {
    const isOnlyLookedAt = !isOpen(session) && !session.edits.length && !session.oldKey;
    // A board that was only looked at again is kept once.
    if (isOnlyLookedAt && uneditedStarts.has(session.start)) continue;
    const needed = bytesOf(session, starts.has(session.start));
    if (bytes + needed > MAX_BYTES && !isOpen(session)) continue;
    kept.push(session);
    bytes += needed;
    starts.add(session.start);
    if (isOnlyLookedAt && !session.wasPassed) uneditedStarts.add(session.start);
  }
  return kept;
}
