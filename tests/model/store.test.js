// The page's store: links, modes and the language.

import { expect, test } from "vitest";
import { errorText } from "../../www/wasm/errors.ts";
import { draw, large, noticeOf, openTab, stored } from "../support/page.js";

test("an address with no fragment opens the diamond, or the figure of a saved page", async () => {
  const store = await openTab();
  expect([store.figure.notation(), store.mode, store.figure.state.canUndo]).toEqual([
    "12-21",
    "front",
    false,
  ]);
  expect((await openTab("", { firstLink: "#board=102" })).figure.notation()).toBe("102");
});

test.each([
  ["#size=2x3&board=102-210", "front"],
  ["#size=2x2&board=12-21&method=triangles&step=7", "lesson"],
  ["#size=2x2&board=12-21&method=cells&task=break", "front"],
  ["#size=1x1&board=1&tour=6&tour-step=3", "slides"],
  ["#size=1x1&board=1&check&lang=zh", "check"],
])("%s opens in the mode %s, and is written back the same", async (link, mode) => {
  const store = await openTab(link);
  expect(store.mode).toBe(mode);
  expect(store.link.split("&").sort()).toEqual(link.split("&").sort());
});

test("a link with no board leaves the open one, and what can be undone", async () => {
  const store = await openTab("#board=00");
  draw(store, [0, 0, 1]);
  await store.openLink("#check");
  expect(store.link).toBe("#size=1x2&board=10&check");
  await store.openLink("#size=1x2&board=10");
  store.figure.undo();
  expect([store.mode, store.figure.notation()]).toEqual(["front", "00"]);
});

test("only a mode that looks like another page makes an entry in the history", async () => {
  const store = await openTab();
  store.open("draw");
  store.figure.point([1, 1]);
  expect(store.linkChanges).toEqual([]);
  store.open("slides", { tour: "1" });
  store.setPlace({ tour: "2" });
  store.close();
  draw(store, [0, 0, 0]);
  expect(store.linkChanges).toEqual(["push", "replace", "push", "replace"]);
});

test("Close goes from Share to the lesson, and from there ends the lesson", async () => {
  const store = await openTab("#board=12-21&numbers");
  store.figure.setOptions({ method: "triangles", step: 3, code: "python" });
  expect(store.mode).toBe("lesson");
  store.open("share");
  store.close();
  expect([store.mode, store.figure.state.lesson.position]).toEqual(["lesson", 3]);
  store.close();
  expect([store.mode, store.link]).toEqual(["front", "#size=2x2&board=12-21&numbers"]);
});

test("a link's options for a post stay in the link, and leave the page's board free", async () => {
  const store = await openTab("#board=12-21&readonly&bare&theme=dark");
  expect(store.figure.state.options).toEqual({ controls: true });
  draw(store, [0, 0, 2]);
  expect(store.link.split("&")).toEqual(
    expect.arrayContaining(["board=22-21", "readonly", "bare", "theme=dark"]),
  );
});

test("a random board stays the same across a reload, and an edit takes `random` out of the link", async () => {
  const store = await openTab("#random=5x6");
  expect([store.figure.state.rows, store.figure.state.cols]).toEqual([5, 6]);
  expect((await openTab(store.link)).figure.notation()).toBe(store.figure.notation());
  draw(store, [0, 0, (store.figure.grid().cells[0] + 1) % 3]);
  expect(store.link).not.toContain("random");
});

test("a broken link says why and is not written over, until another board is opened", async () => {
  const store = await openTab("#size=3x3&board=12");
  expect(errorText(store.pendingLink.error, store.t)).toContain("cut short");
  store.figure.setOptions({ numbers: true });
  expect(store.linkChanges).toEqual([]);
  store.loadBoard("12-21");
  expect([store.pendingLink, store.linkChanges]).toEqual([undefined, ["push"]]);
});

test("a bad key in a link is named, and the rest opens", async () => {
  const store = await openTab("#board=1&method=nonsense&numbers");
  expect(noticeOf(store)).toContain("nonsense");
  expect(store.link).toBe("#size=1x1&board=1&numbers");
});

test("the language is the link's, or else the one last chosen, or else the browser's", async () => {
  const store = await openTab("", { language: "zh" });
  store.warn("storage-full");
  expect(noticeOf(store)).toBe("浏览器的存储空间已满。");
  store.setLanguage("en");
  expect(noticeOf(store)).toBe("This browser's storage is full.");
  expect((await openTab("", { language: "zh" })).language).toBe("en");

  const linked = await openTab("#board=1&lang=zh-CN");
  expect(linked.language).toBe("zh");
  expect((await openTab()).language).toBe("en");
  linked.setLanguage("en");
  expect([linked.link, linked.linkChanges]).toEqual(["#size=1x1&board=1", ["replace"]]);
});

test("a Markdown file goes to the slides, once", async () => {
  const store = await openTab();
  const file = new File(["# Title"], "talk.MD");
  expect(store.offerFile(new File(["12"], "board.txt"))).toBe(false);
  expect(store.offerFile(file)).toBe(true);
  expect(store.mode).toBe("slides");
  expect(store.takeFile()).toBe(file);
  expect(store.takeFile()).toBeUndefined();
});

test("a link within the page keeps the language that the first link chose", async () => {
  const store = await openTab("#board=1&course=1&lang=zh");
  await store.openLink("#check");
  expect(store.link).toBe("#size=1x1&board=1&check&lang=zh");
  await store.openLink("#board=2&method=triangles");
  expect([store.language, store.linkChanges]).toEqual(["zh", ["replace", "replace"]]);
});

test("the address of a task that is too large for a link opens the given board, and not the edits", async () => {
  const store = await openTab(`#board=${large(1)}`);
  draw(store, [0, 1, (store.figure.grid().cells[1] + 1) % 3]);
  store.figure.setOptions({ task: "make", goal: 2 });
  const [given, link] = [store.figure.notation(), store.link];
  draw(store, [0, 0, (store.figure.grid().cells[0] + 1) % 3]);
  expect(store.link).toBe(link);
  await stored(store);
  expect((await openTab(link)).figure.notation()).toBe(given);
});

test("a lesson that replaces a task leaves nothing of it in the link", async () => {
  const store = await openTab("#board=12-21&task=make&goal=3&moves=2");
  store.openLesson("corners");
  expect(store.link).toBe("#size=2x2&board=12-21&method=corners");
});
