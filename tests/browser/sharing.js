// What a person does in the Share tab.

import { readFileSync } from "node:fs";
import { boardOf } from "./fixtures.js";

/** Opens the tab, and gives its preview. */
export async function share(page) {
  await page.getByRole("tab", { name: "Share" }).click();
  return boardOf(page, page.locator("#preview stroke-board"));
}

/** Opens one of the tab's folded parts. */
export async function unfold(page, summary) {
  await page.locator("#share details:not([open]) summary", { hasText: summary }).click();
}

export async function snippet(page, kind) {
  await page.locator("#snippet-kind").getByRole("button", { name: kind }).click();
  return page.locator("#snippet").inputValue();
}

/** The bytes that a button saves. They are also put at `path`, if that is given. */
export async function download(page, name, path) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  if (path) await file.saveAs(path);
  return readFileSync(await file.path());
}

/** The colours of a saved picture, at points given as shares of its width and height. */
export function coloursOfFile(page, bytes, type, points) {
  const sample = async ([src, points]) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    return points.map(([x, y]) => [...context.getImageData(x * width, y * height, 1, 1).data.slice(0, 3)]);
  };
  return page.evaluate(sample, [`data:${type};base64,${bytes.toString("base64")}`, points]);
}

export const channels = (hex) => [...Buffer.from(hex.slice(1), "hex")];

/** The most by which two lists of colours differ in any channel. */
export function difference(colours, others) {
  return Math.max(...colours.flat().map((channel, at) => Math.abs(channel - others.flat()[at])));
}

/** A point in each triangle, in cells, clear of the lines and of labels in the triangle's middle. */
export function pointsOf(rows, cols) {
  const places = [
    [0.3, 0.13],
    [0.87, 0.3],
    [0.7, 0.87],
    [0.13, 0.7],
  ];
  return Array.from({ length: rows * cols }, (_, cell) =>
    places.map(([x, y]) => [(cell % cols) + x, Math.floor(cell / cols) + y]),
  ).flat();
}
