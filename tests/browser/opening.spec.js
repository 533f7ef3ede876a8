import { expect, paste, test } from "./fixtures.js";

test("a paste anywhere is read and named, and one undo takes it back", async ({ page, open }) => {
  const board = await open();
  await page.getByLabel("Rows", { exact: true }).focus();
  await paste(page, 'Input: grid = [" /\\\\","/\\\\ ","\\\\\\\\/"]\nOutput: 5');
  await board.is("012-120-221");
  await expect(page.locator("#notice")).toHaveText(/Read 3×3, from a list of strings\./);
  await page.getByRole("button", { name: "Undo" }).click();
  await board.is("12-21");
});

test("after a broken link, a pasted board shows, even if it is the diamond", async ({ page, open }) => {
  const board = await open("#size=3x3&board=12");
  await paste(page, "12-21");
  await expect(board.count).toBeVisible();
  await expect(page).toHaveURL(/#size=2x2&board=12-21$/);
});

test("a real paste into the text box is read at once", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open();
  await page.evaluate(() => navigator.clipboard.writeText("1 0 2\n2 0 1"));
  await page.locator("#text").press("Control+v");
  await board.is("102-201");
});

test("a bad text is refused with its place, stays text, and leaves the board", async ({ page, open }) => {
  const board = await open();
  await page.locator("#text").fill("12\n2<img src=x>");
  await page.getByRole("button", { name: "Read it" }).click();
  await expect(page.locator("#notice")).toContainText("Line 2, column 2: found '<', expected 0, 1 or 2");
  await board.is("12-21");
});

test("a UTF-16 file with several boards lets one be picked", async ({ page, open }) => {
  const board = await open();
  const buffer = Buffer.from("\ufeff2 1\r\n/\\\r\n1 3\r\n/\r\n\\\r\n/\r\n0 0\r\n", "utf16le");
  await page.locator("#file").setInputFiles({ name: "mazes.txt", mimeType: "text/plain", buffer });
  await board.is("12");
  await page.getByLabel("Boards in that text").selectOption("Board 2: 3×1");
  await board.is("1-2-1");
});

test("a dropped file is read, unless it is over the limit", async ({ page, open }) => {
  const board = await open();
  const drop = (times) =>
    page.evaluate((times) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["./\n".repeat(times)], "board.txt"));
      document
        .querySelector("h1")
        .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, times);
  await drop(2);
  await board.is("01-01");
  await drop(23_000_000);
  await expect(page.locator("#notice")).toContainText("limit of 64 MiB");
  await board.is("01-01");
});
