// Fetches Python from the site itself, once.

let fetched: Record<string, ArrayBuffer> | undefined;

export async function pythonFiles(
  stop: AbortSignal,
  show: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  const total = Object.values(PYTHON_FILES).reduce((sum, size) => sum + size);
  let loaded = 0;
  const fetchOne = async (name: string) => {
    const response = await fetch(`check/python/${name}`, { signal: stop });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const write = (chunk: Uint8Array<ArrayBuffer>) => {
      chunks.push(chunk);
      loaded += chunk.length;
      show(loaded / total);
    };
    await response.body?.pipeTo(new WritableStream({ write }));
    return [name, await new Blob(chunks).arrayBuffer()] as const;
  };
  try {
    fetched ??= Object.fromEntries(await Promise.all(Object.keys(PYTHON_FILES).map(fetchOne)));
    return fetched;
  } catch (error) {
    stop.throwIfAborted();
    const isFile = location.protocol === "file:";
    const why = isFile
      ? "a page opened from a file may not load others, so serve its folder"
      : (error as Error).message;
    throw new Error(`Python could not be loaded: ${why}`);
  }
}
