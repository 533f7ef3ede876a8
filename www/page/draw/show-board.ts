/** On a phone, the control that put a board in may be far below that board. */
export function showBoard(): void {
  document.getElementById("board")?.scrollIntoView({ block: "nearest" });
}
