import { snippets } from "../support/manual.js";
import { expect, test } from "./fixtures.js";

test("every tag in the manual comes alive, and the script and the theme do what it says", async ({
  page,
  blog,
}) => {
  const checked = [];
  for (const snippet of snippets("html")) {
    const board = (await blog(snippet, ""))();
    await expect(page.locator("stroke-board .layout:visible")).toHaveCount(
      snippet.split("<stroke-board").length - 1,
    );
    await expect(page.locator("[part=message]:not(:empty)")).toHaveCount(0);
    if (snippet.includes("#praise")) {
      checked.push(await page.locator("#praise").textContent());
      await board.click(0, 0);
      checked.push(await page.locator("#praise").textContent());
    }
    if (snippet.includes("wheat")) {
      await expect.poll(() => board.colours([0.8, 0.8])).toEqual(["#f5deb3"]);
      checked.push(await board.count.evaluate((count) => getComputedStyle(count).fontStyle));
    }
  }
  expect(checked).toEqual(["italic", "", "You did it."]);
});
