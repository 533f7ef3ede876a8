export const JUDGE_GLOBALS: Record<string, string>;
export function finder(code: string): string;
export function choose(listed: unknown, say: (text: string) => void): (grid: string[]) => unknown;
export function isOutOfStack(error: unknown): boolean;
export function answer(
  load: () => unknown,
  boards: string,
  say: (text: string) => void,
  place: RegExp,
  call?: (solve: (grid: string[]) => unknown, grid: string[]) => unknown,
): void;
export function inBulk(send: (text: string) => void): (text: string) => void;
