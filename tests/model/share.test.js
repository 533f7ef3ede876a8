// What Share gives, and its preview.

import { expect, test } from "vitest";
import "../../www/language/page-messages.js";
import { english } from "../../www/language/messages.js";
import { readFence } from "../../www/model/fence.js";
import { readLink } from "../../www/model/link.js";
import { optionNames, readOptions, writeOptions } from "../../www/model/options.js";
import { ShareModel } from "../../www/page/share/share-model.js";
import { fenceOf, fragmentOf, tagOf } from "../../www/page/share/snippets.js";
import { PageStore } from "../../www/page/store.js";
import { taskOf } from "../../www/task/index.js";
import { taskWarning } from "../../www/task/warning.js";

async function sharing(link) {
  const store = new PageStore({ front: {}, lesson: {}, share: {} });
  await store.openLink(link);
  return { store, figure: store.figure, share: store.modelOf(ShareModel) };
}

const EVERY_OPTION = [
  "method=triangles&step=3&controls&code=java&by-size=off&compression=off&piece-labels=side&joins",
  "method=corners&quiz&controls&views=board+forest",
  "numbers&digits&mark=region:2+cell:0,1&hide-count&bare&readonly&line-art&grid-lines=off&theme=dark",
  "task=make&goal=3&moves=2",
  "random=3x4&seed=7&points",
];

test("every option comes back from the link, the block and the tag", async () => {
  const used = new Set();
  for (const keys of EVERY_OPTION) {
    const expected = readOptions(new URLSearchParams(keys));
    const { figure, share } = await sharing(expected.random ? `#${keys}` : `#board=12-21&${keys}`);
    const block = fenceOf(figure, share.options).replaceAll(/```\w*/g, "");
    const attributes = tagOf(figure, share.options, english).match(
      /<stroke-board (?:board="12-21" )?(.*)>/,
    )[1];
    expect(readLink(fragmentOf(figure, share.options)).options).toEqual(expected);
    expect(readOptions(readFence(block).options)).toEqual(expected);
    expect(readOptions(readFence(`stroke-board ${attributes}`).options)).toEqual(expected);
    for (const [name] of writeOptions(expected)) used.add(name);
  }
  expect([...used].sort()).toEqual(optionNames().sort());
});

test("a shared quiz starts at its first question", async () => {
  const { figure, share } = await sharing("#board=12-21&method=triangles&quiz&step=end");
  expect(fragmentOf(figure, share.linkOptions)).toBe("#size=2x2&board=12-21&method=triangles&quiz");
});

test("what is done in the preview reaches neither the figure nor what is shared", async () => {
  const { figure, share } = await sharing("#board=12-21&method=triangles&step=2");
  const before = share.options;
  share.preview().step(1);
  share.preview().setOptions({ code: "cpp" });
  expect(share.preview().state.lesson.position).toBe(3);
  expect([share.options, figure.state.lesson.position]).toEqual([before, 2]);
});

test("the preview waits for the end of a stroke, which stays one undo", async () => {
  const { figure, share } = await sharing("#board=000");
  share.preview();
  for (const col of [0, 1, 2]) {
    figure.draw([[0, col, 1]]);
    expect(share.preview().notation()).toBe("000");
  }
  figure.endStroke();
  expect(share.preview().notation()).toBe("111");
  figure.undo();
  expect(share.preview().notation()).toBe("000");
});

test("a task that hides the count keeps it out of the tag's words", async () => {
  const { figure, share } = await sharing("#board=12-21&task=count");
  expect(tagOf(figure, share.options, english, true)).not.toMatch(/5 regions/);
});

test.each(["task=make&goal=5&moves=4", "task=break&method=pixels-2", "task=count", "task=join"])(
  "with %s, an answer that was shown is in neither the address nor what is shared",
  async (keys) => {
    const { store, figure, share } = await sharing(`#board=100-000-000&${keys}`);
    const outlets = () => [store.link, tagOf(share.figure, share.options, english, true), share.figure.svg()];
    const before = outlets();
    expect(taskOf(figure).reveal(Infinity)).toBe(true);
    share.closePreview();
    expect(outlets()).toEqual(before);
    expect(share.preview().notation()).toBe("100-000-000");
  },
);

test("an author who has tried a task still has the given board when they change it", async () => {
  const { figure, share } = await sharing("#board=100-000-000&task=make&goal=5");
  taskOf(figure).reveal();
  share.setOption("moves", "4");
  expect(share.figure.notation()).toBe("100-000-000");
});

test("each task that is chosen can be done at once, and leaves nothing behind", async () => {
  const { store, share } = await sharing("#board=12-21&method=triangles&step=3");
  for (const task of ["make", "break", "join", "count"]) {
    share.setOption("task", task);
    expect([share.options.task, taskWarning(share.figure, english)]).toEqual([task, undefined]);
  }
  share.setOption("task", null);
  expect(store.link).toBe("#size=2x2&board=12-21");
});
