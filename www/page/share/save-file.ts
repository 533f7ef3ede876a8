// Gives a file to the person.

/** A slow download must have begun before its address is given up. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}
