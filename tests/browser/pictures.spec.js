// The package's pictures of an element: svgOf, canvasOf and pngOf.

import { DIST, post, serve } from "../support/server.js";
import { expect, test } from "./fixtures.js";

const MODULE = `<script type="module">
  import * as pictures from "./modules/element/index.js";
  Object.assign(window, pictures);
</script>`;

let site;
test.beforeAll(async () => {
  site = await serve(DIST);
});
test.afterAll(() => site.close());

test("a figure that was never on the screen gives a picture in the post's colours", async ({ page }) => {
  const figure = '<stroke-board id="far" board="0" style="--stroke-board-color-1: #123456"></stroke-board>';
  await page.goto(site.add("far.html", post(`<p style="height:5000px">Gap</p>${figure}`, MODULE)));
  expect(await page.evaluate("svgOf(far)")).toContain('fill="#123456"');
});

test("a large PNG has every pixel of the canvas, though the board is cleared while it is painted", async ({
  page,
}) => {
  const figure = '<stroke-board id="large" random="300x200" seed="1"></stroke-board>';
  await page.goto(site.add("large.html", post(figure, MODULE)));
  const result = await page.evaluate(async () => {
    const canvas = canvasOf(large);
    const { width, height } = canvas;
    const png = pngOf(large);
    large.clear();
    const pixelsOf = (image) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    };
    const [expected, saved] = [canvas, await createImageBitmap(await png)].map(pixelsOf);
    const different = saved.filter((pixel, index) => pixel !== expected[index]).length;
    return { width, height, different, hasManyColours: new Set(saved.slice(-100 * width)).size > 8 };
  });
  expect(result).toEqual({ width: 2600, height: 3900, different: 0, hasManyColours: true });
});
