// Serves a folder on this computer, under a sub-path, along with pages that a test adds.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

export async function serve(folder = join(DIST, "site"), base = "/some/where/") {
  const added = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const name = path.startsWith(base) ? path.slice(base.length) : "outside";
    const { body, headers } = added.get(name) ?? { body: await readFile(join(folder, name)).catch(() => {}) };
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      ...headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}${base}`;
  return {
    url,
    add(name, body, headers) {
      added.set(name, { body, headers });
      return url + name;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** A blog post that loads the embed. */
export function post(body, head = '<script src="stroke-board.js" defer></script>') {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>Post</title>${head}<body>${body}`;
}

/** In the page: the colour that a board's canvas has at points given in cells, while the board fits. */
export function coloursAt(board, points) {
  const canvas = board.shadowRoot.querySelector("[part=canvas]");
  return points.map(([x, y]) => {
    const at = [(x / board.cols) * canvas.width, (y / board.rows) * canvas.height];
    const [red, green, blue, alpha] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
    return alpha ? `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}` : "unpainted";
  });
}

/** A point in each of the diamond's regions, and the colours that a fresh one has there. */
export const DIAMOND_POINTS = [
  [0.15, 0.15],
  [0.8, 0.8],
  [1.85, 0.15],
  [0.15, 1.85],
  [1.85, 1.85],
];
export const DIAMOND_COLOURS = ["#ffe04a", "#a6e3ff", "#f37a33", "#46b07c", "#9b80f6"];
