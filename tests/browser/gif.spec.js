import { formatBoard, randomBoard, steps } from "stroke-regions";
import { expect, test } from "./fixtures.js";
import { channels, difference, download, pointsOf, share } from "./sharing.js";

/** Notes the words that are written on any canvas. */
function noteWords() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.words = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (!/^\d+$/.test(text) && text) window.words.push(text);
    fillText.call(this, text, ...place);
  };
}

/** Each frame of a 2×2 board's GIF, as the browser plays it: its colours, and how much ink its caption has. */
function play(page, bytes) {
  const decode = async ([data, points]) => {
    const decoder = new ImageDecoder({
      data: Uint8Array.from(atob(data), (it) => it.charCodeAt()),
      type: "image/gif",
    });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(640, image.displayHeight).getContext("2d");
      context.drawImage(image, 0, 0);
      const at = ([x, y]) => [...context.getImageData(20 + 300 * x, 20 + 300 * y, 1, 1).data.slice(0, 3)];
      const ink = context.getImageData(0, 625, 640, image.displayHeight - 625).data.filter((it) => it < 128);
      frames.push({ colours: points.map(at), ink: ink.length, milliseconds: image.duration / 1000 });
    }
    return frames;
  };
  return page.evaluate(decode, [bytes.toString("base64"), pointsOf(2, 2)]);
}

test("a lesson's GIF has each step as the screen shows it, with its caption", async ({ page, open }) => {
  await page.addInitScript(noteWords);
  const board = await open("#board=12-21&method=triangles&step=3");
  await share(page);
  const gif = await download(page, "Save GIF");
  expect(gif.length).toBeLessThan(300_000);
  expect(await board.get("step")).toBe(3);
  const words = await page.evaluate(() => window.words.join(" "));
  for (const { caption } of steps("12-21", "triangles")) expect(words).toContain(caption.split(". ")[0]);
  expect(words).toMatch(/^Four triangles.* 5 regions/);

  const frames = await play(page, gif);
  expect(frames).toHaveLength(14);
  for (const [step, { colours, ink, milliseconds }] of frames.entries()) {
    await board.set({ step });
    expect(difference(colours, (await board.colours(...pointsOf(2, 2))).map(channels))).toBeLessThan(3);
    expect([ink > 1000, milliseconds >= 2000]).toEqual([true, true]);
  }
});

test("a mistake's GIF ends on the truth, but with hide-count no GIF tells a count", async ({
  page,
  open,
}) => {
  await page.addInitScript(noteWords);
  const wordsOf = async (link) => {
    await open(link);
    await share(page);
    const frames = await play(page, await download(page, "Save GIF"));
    return [
      await page.evaluate(() => window.words.join(" ")),
      new Set(frames.at(-1).colours.map(String)).size,
    ];
  };
  expect((await wordsOf("#board=00-11&method=pixels-2"))[0]).toMatch(/ 3, but .* 2\b/);
  const [words, colours] = await wordsOf("#board=12-21&method=triangles&hide-count");
  expect(words).toContain("top triangle (0)");
  expect(words).not.toMatch(/\d (group|component|region)/);
  expect(colours).toBe(1);
});

test("a GIF's Chinese captions break into lines that fit, and no punctuation is left alone", async ({
  page,
  open,
}) => {
  await page.addInitScript(noteWords);
  await open("#board=12-21&method=triangles&lang=zh");
  await page.getByRole("tab", { name: "分享" }).click();
  await download(page, "保存 GIF");
  const widths = await page.evaluate(() => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    context.font = "22px system-ui, sans-serif";
    return words
      .filter((line) => /\p{Script=Han}/u.test(line))
      .map((line) => context.measureText(line).width);
  });
  expect(widths.length).toBeGreaterThan(28);
  expect(Math.max(...widths)).toBeLessThanOrEqual(600);
  const lines = await page.evaluate(() => words);
  expect(lines.filter((line) => /^[，。）]|（$/.test(line))).toEqual([]);
});

test("the page can be used while a GIF is made, and the GIF is of the lesson as it was", async ({
  page,
  open,
}) => {
  const notation = formatBoard(randomBoard(4, 4, { seed: 1 }));
  const board = await open(`#board=${notation}&method=triangles`);
  await share(page);
  const saved = download(page, "Save GIF");
  await expect(page.getByRole("button", { name: /GIF/ })).toHaveText(/GIF: \d+%/);
  await board.set({ board: "1", method: "corners" });
  await expect(page.getByRole("button", { name: /GIF/ })).toHaveText(/GIF: \d+%/);
  expect(await play(page, await saved)).toHaveLength(steps(notation, "triangles").length + 2);
  await expect(page.getByRole("button", { name: /GIF/ })).toHaveText("Save GIF");
});

test("a GIF is offered only for a lesson, and refused in plain words for a long one", async ({
  page,
  open,
}) => {
  const board = await open("#board=12-21");
  await share(page);
  await expect(page.getByRole("button", { name: /GIF/ })).toBeHidden();
  await board.set({ method: "triangles" });
  await share(page);
  for (const [side, words] of [
    [20, /up to 300 steps, and this lesson has 1956/],
    [65, /64×64/],
  ]) {
    await board.element.evaluate((board, side) => board.resize(side, side), side);
    await page.getByRole("button", { name: /GIF/ }).click();
    await expect(page.locator("#notice")).toContainText(words);
  }
});
