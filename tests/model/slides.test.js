import { deflateRawSync, inflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import "../../www/language/page-messages.js";
import { indexOfLine, readDeck } from "../../www/slides/deck.js";
import { Draft, storedDrafts } from "../../www/slides/drafts.js";
import { packSlides, unpackSlides } from "../../www/slides/link.js";
import { childrenOf, plainText } from "../../www/slides/parts.js";

const block = (options, board = "12-21") => `\`\`\`text\nstroke-board ${options}\n${board}\n\`\`\`\n`;
const wordsOf = (markdown) => readDeck(markdown).slides.map(({ parts }) => parts.map(plainText).join("|"));
const everyPart = (parts) => parts.flatMap((part) => [part, ...everyPart(childrenOf(part))]);
const partsOfKind = (markdown, kind) =>
  everyPart(readDeck(markdown).slides[0].parts).filter((part) => part.kind === kind);

describe("a slides file", () => {
  test("starts a slide at each line of ---, even straight after words, and with any line ending", () => {
    expect(wordsOf("\ufeff# One\r\n\r\n---\r\nTwo\n---\n\n---\n- Three\n---")).toEqual([
      "One",
      "Two",
      "Three",
    ]);
  });

  test("keeps --- in a listing, and skips a post's front matter", () => {
    const { slides } = readDeck("---\ntitle: A post\n---\n```yaml\na\n---\nb\n```\n---\n# Two");
    expect(slides[0].parts).toEqual([{ kind: "listing", code: "a\n---\nb\n" }]);
    expect(slides.map(({ title, line }) => [title, line])).toEqual([
      [undefined, 1],
      ["Two", 10],
    ]);
  });

  test("takes every kind of block that a post takes", () => {
    const markdown = `${block("numbers")}~~~strokes\n21-12\n~~~\n\`\`\`stroke-board digits\n1\n\`\`\``;
    const figures = readDeck(markdown).figures.map(({ board, options }) => [board.trim(), options]);
    expect(figures).toEqual([
      ["12-21", { numbers: true }],
      ["21-12", {}],
      ["1", { digits: true }],
    ]);
  });

  test.each(["strokes", "stroke-board"])("keeps the task of a block whose language is %s", (language) => {
    for (const gap of [" ", "\n"]) {
      const [figure] = readDeck(`~~~${language}${gap}task=count\n12-21\n~~~`).figures;
      expect(figure.options).toEqual({ task: "count" });
    }
  });

  test("takes options from several lines, and a title as a title", () => {
    const [figure] = readDeck(block("\ntask=count\r\nline-art", "Random walls\n12-21")).figures;
    expect([figure.problem, figure.options]).toEqual([undefined, { task: "count", lineArt: true }]);
  });

  test("gives each bad block its line, and keeps the rest", () => {
    const bad = [block("nonsense"), block("", "12\n2x"), block("src=b.txt", ""), block("board-from=x", "")];
    const deck = readDeck(`# One\n${bad.join("")}---\n${block("numbers")}`);
    expect(deck.figures.map(({ line, problem }) => [line, Boolean(problem)])).toEqual([
      [2, true],
      [6, true],
      [11, true],
      [15, true],
      [20, false],
    ]);
    expect(deck.figures[2].problem.message).toContain("cannot load");
    expect([18, 20].map((line) => indexOfLine(deck, line))).toEqual([0, 1]);
  });

  test("loses no slide after a figure that was left open", () => {
    expect(wordsOf("```\nstroke-board\n1\n---\nTwo\n---\nThree")).toEqual(["", "Two", "Three"]);
  });

  test("finds {count} in words, but not in code or after a backslash", () => {
    expect(partsOfKind("# {count}\n**{count}** `{count}` \\{count}", "count")).toHaveLength(2);
  });

  test("reads marked words as posts write them", () => {
    const [mark] = partsOfKind(`<button data-mark='region:2' data-figure="a">the *middle*</button>!`, "mark");
    expect([mark.figure, mark.marks, plainText(mark)]).toEqual(["a", "region:2", "the middle"]);
  });

  test("reads tips and answers, and reference links from any slide", () => {
    const markdown = "> [!TIP] Why `x`?\n> [So][a].\n\n> [!ANSWER]\n> Five.\n---\n[a]: https://example.org/";
    const [tip, answer] = readDeck(markdown).slides[0].parts;
    expect([tip.title, plainText(tip).trim()]).toEqual(["Why x?", "So."]);
    expect([answer.kind, plainText(answer).trim()]).toEqual(["answer", "Five."]);
    expect(partsOfKind(markdown, "link")[0].address).toBe("https://example.org/");
  });
});

describe("slides from a stranger", () => {
  test.each([
    "<script>alert(1)</script>",
    '<img src="x" onerror="alert(1)">',
    "[a](javascript:alert(1))",
    "[a]( JaVaScRiPt:alert(1))",
    "[a](data:text/html,x)",
    "<vbscript:x>",
  ])("show %s as the text that it is", (markdown) => {
    expect(readDeck(markdown).slides[0].parts).toMatchObject([{ tag: "p", children: [markdown] }]);
  });

  test("keep nothing of marked words but the figure, the marks and the words", () => {
    expect(partsOfKind('<span onclick="x()" data-figure="a" data-mark="cell:0,0">b</span>', "mark")).toEqual([
      { kind: "mark", figure: "a", marks: "cell:0,0", children: ["b"] },
    ]);
  });

  test("have a link in place of an image", () => {
    expect(readDeck("![A cat](https://example.org/cat.png)").slides[0].parts[0].children).toEqual([
      { kind: "link", address: "https://example.org/cat.png", children: ["A cat"] },
    ]);
  });

  test("are refused past each limit", () => {
    const wideTable = `${"|a".repeat(200)}|\n${"|-".repeat(200)}|\n${"x\n".repeat(200)}\n`;
    expect(readDeck("a".repeat(200_000)).slides).toHaveLength(1);
    expect(() => readDeck("区".repeat(70_000))).toThrow("200000 bytes");
    expect(() => readDeck("a\n---\n".repeat(201))).toThrow("200 slides");
    expect(() => readDeck(block("").repeat(201))).toThrow("200 figures");
    expect(() => readDeck(wideTable.repeat(100))).toThrow("table cells");
  });

  test("get no more than a million cells, however they ask", () => {
    const markdown = block("id=a random=700x700", "") + block("board-from=a", "").repeat(2);
    expect(readDeck(markdown).figures.map(({ problem }) => Boolean(problem))).toEqual([false, false, true]);
  });

  test("cannot nest their words without end", () => {
    expect(wordsOf(`${"*".repeat(40_000)}a${"*".repeat(40_000)}`)).toEqual(["a"]);
  });
});

describe("slides in a link", () => {
  const markdown = `# 区域 {count}\n\n${block("task=count")}`;

  test("are raw deflate in base64url, as any other program makes and reads it", () => {
    expect(unpackSlides(deflateRawSync(markdown).toString("base64url"))).toBe(markdown);
    expect(inflateRawSync(Buffer.from(packSlides(markdown), "base64url")).toString()).toBe(markdown);
    expect(packSlides(markdown.repeat(9))).toMatch(/^[\w-]+$/);
  });

  test("never open as part of themselves, wherever the link is cut", () => {
    const packed = packSlides(markdown);
    for (let length = 0; length < packed.length; length++) {
      expect(() => unpackSlides(packed.slice(0, length)), `at ${length}`).toThrow("cut short");
    }
  });

  test("are not unpacked past the limit", () => {
    const packed = deflateRawSync(Buffer.alloc(20_000_000)).toString("base64url");
    expect(() => unpackSlides(packed)).toThrow("200000 bytes");
  });
});

describe("drafts", () => {
  function browserStorage() {
    const items = new Map();
    return {
      isFull: false,
      ids: () => [...items.keys()],
      get: (id) => items.get(id),
      set(id, text) {
        return !this.isFull && Boolean(items.set(id, text));
      },
    };
  }
  const textsIn = (storage) => new Set(storedDrafts(storage).map(({ text }) => text));

  test("are stored from their first change, and two tabs never overwrite each other", () => {
    const storage = browserStorage();
    const first = new Draft(storage, "# Start");
    expect(textsIn(storage)).toEqual(new Set());
    first.write("one");
    const second = Draft.open(storage, first.id);
    second.write("one, two");
    first.write("one, three");
    first.write("one, three, four");
    expect(textsIn(storage)).toEqual(new Set(["one, two", "one, three, four"]));
    expect([first.status, second.status]).toEqual(["copied", "saved"]);
  });

  test("say when the storage is full, and are saved again once it is not", () => {
    const storage = browserStorage();
    const draft = new Draft(storage, "");
    draft.write("one");
    storage.isFull = true;
    draft.write("two");
    expect([draft.status, draft.text]).toEqual(["unsaved", "two"]);
    storage.isFull = false;
    draft.write("three");
    expect([draft.status, textsIn(storage)]).toEqual(["saved", new Set(["three"])]);
  });
});
