import { expect, PHONE, paste, test } from "./fixtures.js";

test("a paste anywhere is read, shows its line, and one undo takes it back", async ({ page, open }) => {
  const board = await open();
  await page.getByLabel("Rows", { exact: true }).focus();
  await paste(page, 'Input: grid = [" /\\\\","/\\\\ ","\\\\\\\\/"]\nOutput: 5');
  await board.is("012-120-221");
  await expect(page.getByLabel("The lines where it was found")).toHaveValue(/^1 +Input: grid = /);
  await page.getByRole("button", { name: "Undo" }).click();
  await board.is("12-21");
});

test("after a broken link, a pasted board shows, even if it is the diamond", async ({ page, open }) => {
  const board = await open("#size=3x3&board=12");
  await paste(page, "12-21");
  await expect(board.count).toBeVisible();
  await expect(page).toHaveURL(/#size=2x2&board=12-21$/);
});

test("a real paste into the empty text box is read, and one into typed text wipes nothing", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open();
  const box = page.locator("#text");
  await page.getByRole("tab", { name: "Draw" }).click();
  await page.evaluate(() => navigator.clipboard.writeText("102"));
  await box.press("Control+v");
  await board.is("102");
  await page.keyboard.type("-221-");
  await box.press("Control+v");
  await expect(box).toHaveValue("102-221-102");
  await board.is("102");
  await box.press("Control+z");
  await expect(box).toHaveValue("102-221-");
});

test("a text that reads in two ways shows both, and opens the one picked", async ({ page, open }) => {
  const board = await open();
  const dialog = page.getByRole("dialog", { name: "Which board do you mean?" });
  await board.click(0, 0);
  await paste(page, "\\/ \n/\\ ");
  await expect(dialog).toContainText("could be a 2×3 board or a 2×2 board");
  await expect(dialog.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await page.keyboard.press("Control+z");
  await dialog.getByRole("button", { name: "None of these" }).click();
  await board.is("22-21");

  await paste(page, "\\/ \n/\\ ");
  await dialog.getByRole("button", { name: "Board 2: 2×2" }).click();
  await board.is("21-12");
  await expect(dialog).toBeHidden();
  await page.getByLabel("Boards in that text").selectOption({ index: 0 });
  await board.is("210-120");
});

test("a question may be about a large board, and a new paste ends it", async ({ page, open }) => {
  const board = await open();
  await paste(page, `${"/".repeat(599)}\\ \n`.repeat(600));
  await expect(page.getByRole("dialog").getByRole("button")).toHaveText([/600×601/, /600×600/, /None/]);
  await paste(page, "1-2");
  await board.is("1-2");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a file that is not text is called that", async ({ page, open }) => {
  await open();
  await page.getByRole("tab", { name: "Draw" }).click();
  const buffer = Buffer.from("PK\x03\x04\0\n12\n21");
  await page.locator("[type=file]").setInputFiles({ name: "a.xlsx", mimeType: "application/zip", buffer });
  await expect(page.locator("#notice")).toContainText("This is not text");
  await page.locator("[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expect(page.locator("#notice")).toContainText("a.png is an image");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("what is pasted into the text box comes into view", async ({ page, open }) => {
    const board = await open();
    await page.getByRole("tab", { name: "Draw" }).click();
    for (const text of ["21-12", "1-2\n2-1"]) {
      await page.locator("#text").tap();
      await page.locator("#text").evaluate((box) => box.scrollIntoView());
      await expect(board.canvas).not.toBeInViewport({ ratio: 0.99 });
      await paste(page, text);
      await expect(board.canvas).toBeInViewport({ ratio: 0.99 });
      await expect(board.count).toBeInViewport();
    }
  });
});

test("a bad text is refused with its place, and leaves the board", async ({ page, open }) => {
  const board = await open();
  await page.getByRole("tab", { name: "Draw" }).click();
  await page.locator("#text").fill("12\n2<");
  await page.getByRole("button", { name: "Open this text" }).click();
  await expect(page.locator("#notice")).toContainText(/line 2, column 2.*</i);
  await board.is("12-21");
});

test("a UTF-16 file with several boards lets one be picked", async ({ page, open }) => {
  const board = await open();
  await page.getByRole("tab", { name: "Draw" }).click();
  const buffer = Buffer.from("\ufeff2 1\r\n/\\\r\n1 3\r\n/\r\n\\\r\n/\r\n0 0\r\n", "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "mazes.txt", mimeType: "text/plain", buffer });
  await board.is("12");
  await expect(page.getByLabel("Boards in that text")).toBeInViewport();
  await page.getByLabel("Boards in that text").selectOption({ index: 1 });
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
