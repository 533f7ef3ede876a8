// Drives two tabs at random, against a model of what each entry of their histories and each bookmark must open.

import { formatBoard, randomBoard } from "stroke-regions";
import { expect, paste, test } from "./fixtures.js";
import { addressSettles, large, newTab, recent, reloadAtNext } from "./storage.js";

const [SEEDS, MOVES] = [Number(process.env.SEEDS ?? 3), 60];
const PRESETS = Object.entries({ Diamond: "12-21", Cross: "21-12", "Dead end": "01-00" });

/** Gives whole numbers below a limit. */
function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`every entry and bookmark opens its own figure, and no board is lost (seed ${seed})`, async ({
    context,
    site,
  }) => {
    test.slow();
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    const roll = dice(seed * 7919);
    const pick = (list) => list[roll(list.length)];
    const [tabs, bookmarks, left] = [
      [],
      new Map([[site.url, { board: "12-21", hideCount: false }]]),
      new Set(),
    ];
    const addTab = async ([address, figure]) =>
      tabs.push({ ...(await newTab(context, address)), entries: [figure], at: 0 });
    const now = (tab) => tab.entries[tab.at];
    const change = (tab, changes) => tab.entries.splice(tab.at, 1, { ...now(tab), ...changes });
    const press = (tab, name) => tab.page.getByRole("button", { name, exact: true }).click();
    const replace = (tab, board) => left.add(now(tab).board) && change(tab, { board });

    async function edit(tab) {
      const rows = now(tab).board.split("-");
      const [row, col] = [roll(rows.length), roll(rows[0].length)];
      rows[row] = rows[row].replace(/./g, (digit, index) => (index === col ? (+digit + 1) % 3 : digit));
      change(tab, { board: rows.join("-") });
      await tab.board.element.scrollIntoViewIfNeeded();
      await tab.board.click(row, col);
    }
    async function pasteBoard(tab) {
      const board = roll(3) ? large(roll(1000)) : formatBoard(randomBoard(3, 4, { seed: roll(1000) }));
      replace(tab, board);
      await paste(tab.page, board);
    }
    async function go(tab, by) {
      if (!tab.entries[tab.at + by]) return;
      left.add(now(tab).board);
      tab.at += by;
      await tab.page[by < 0 ? "goBack" : "goForward"]();
    }
    const moves = {
      edit,
      paste: pasteBoard,
      editAndReload: (tab) => reloadAtNext(tab.page, "edit", () => edit(tab)),
      pasteAndReload: (tab) => reloadAtNext(tab.page, "open", () => pasteBoard(tab)),
      reload: (tab) => tab.page.reload(),
      back: (tab) => go(tab, -1),
      forward: (tab) => go(tab, 1),
      async backAndForward(tab) {
        if (tab.at === 0) return;
        await edit(tab);
        await go(tab, -1);
        await check(tab);
        await go(tab, 1);
      },
      preset(tab) {
        const [name, board] = pick(PRESETS);
        replace(tab, board);
        return press(tab, name);
      },
      clear: (tab) => replace(tab, now(tab).board.replace(/\d/g, "0")) && press(tab, "Clear"),
      hideCount: (tab) =>
        change(tab, { hideCount: !now(tab).hideCount }) && tab.page.getByLabel("Hide count").click(),
      async bookmark(tab) {
        const address = await addressSettles(tab.page);
        expect(bookmarks.get(address) ?? now(tab)).toEqual(now(tab));
        bookmarks.set(address, now(tab));
      },
      async follow(tab) {
        await moves.bookmark(tab);
        const [address, figure] = pick([...bookmarks]);
        if (address === tab.page.url()) return;
        left.add(now(tab).board);
        tab.entries.splice(++tab.at, Infinity, figure);
        await tab.page.goto(address);
      },
      secondTab: () => tabs.length < 2 && addTab(pick([...bookmarks])),
    };
    const seen = (tab) =>
      tab.board.element.evaluate(({ board, hideCount, hidden }) => hidden || { board, hideCount });
    const log = [];
    const check = (tab) => expect.poll(() => seen(tab), log.join(" ")).toEqual(now(tab));

    await addTab(pick([...bookmarks]));
    while (log.length < MOVES) {
      const [tab, move] = [pick(tabs), pick([...Object.keys(moves), "edit", "edit", "paste", "follow"])];
      log.push(`${tabs.indexOf(tab)}:${move}`);
      await moves[move](tab);
      for (const tab of tabs) await check(tab);
    }

    for (const tab of tabs) {
      left.add(now(tab).board);
      await tab.page.close();
    }
    const last = await newTab(context, `${site.url}#board=0`);
    const buttons = await recent(last.page);
    await buttons.first().waitFor();
    while (await last.page.getByRole("button", { name: "Show more" }).isVisible())
      await press(last, "Show more");
    // Each board that is opened goes to the front, so the last button gives them all in turn.
    const listed = new Set();
    for (let count = await buttons.count(); count > 0; count--) {
      const before = await last.board.get("board");
      await buttons.last().click();
      await expect.poll(() => last.board.get("board")).not.toBe(before);
      listed.add(await last.board.get("board"));
    }
    expect([...left].filter((board) => /[12]/.test(board) && !listed.has(board))).toEqual([]);
    for (const [address, figure] of bookmarks) {
      await last.page.goto(address);
      await check({ ...last, entries: [figure], at: 0 });
    }
    expect(errors).toEqual([]);
  });
}
