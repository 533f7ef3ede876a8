// Fenced blocks, in small copies of what each renderer writes. tests/install/ runs the renderers themselves.

import { expect, test } from "./fixtures.js";

const SCRIPT = '<script src="stroke-board.js" defer></script>';
const fence = (text, language = "text") => `<pre><code class="language-${language}">${text}\n</code></pre>`;
const each = (lines, write) => lines.map((line, index) => write(line, index + 1)).join("");
const COPY = "<button>Copy</button>";

/** What each board holds and says. */
const figures = (page) =>
  page.locator("stroke-board").evaluateAll((boards) =>
    boards.map(({ board, options, shadowRoot }) => {
      const message = shadowRoot.querySelector("[part=message]").textContent;
      return { board, ...options, ...(message && { message }) };
    }),
  );
const shows = (page, expected) => expect.poll(() => figures(page)).toEqual(expected);

const RENDERERS = {
  CommonMark: (lines) => fence(lines.join("\n")),
  Jekyll: (lines) =>
    `<div class="language-text highlighter-rouge"><div class="highlight"><pre class="highlight"><code>${lines.join("\n")}\n</code></pre></div></div>`,
  "Hugo with numbers in its lines": (lines) =>
    `<div class="highlight"><pre><code>${each(lines, (line, n) => `<span style="display:flex"><span style="white-space:pre;user-select:none">${n}</span><span>${line}\n</span></span>`)}</code></pre></div>`,
  "Hugo with numbers in a table": (lines) =>
    `<div class="highlight"><div class="chroma"><table><tr><td><pre><code>${each(lines, (_, n) => `<span class="lnt">${n}\n</span>`)}</code></pre><td><pre><code>${lines.join("\n")}\n</code></pre></table></div></div>`,
  Astro: (lines) =>
    `<pre class="astro-code" data-language="plaintext"><code>${lines.map((line) => `<span class="line"><span>${line}</span></span>`).join("\n")}</code></pre>`,
  "Expressive Code": (lines) =>
    `<div class="expressive-code"><figure><figcaption>Title</figcaption><pre><code>${each(lines, (line, n) => `<div class="ec-line"><div class="gutter"><div class="ln">${n}</div></div><div class="code">${line || "\n"}</div></div>`)}</code></pre><div class="copy">${COPY}</div></figure></div>`,
  "MkDocs Material": (lines) =>
    `<div class="highlight"><pre><span></span><nav>${COPY}</nav><code>${lines.join("\n")}\n</code></pre></div>`,
  Hexo: (lines) =>
    `<figure class="highlight plaintext"><table><tr><td class="gutter"><pre>${each(lines, (_, n) => `<span class="line">${n}</span><br>`)}</pre><td class="code"><pre>${each(lines, (line) => `<span class="line">${line}</span><br>`)}</pre></table></figure>`,
  Sphinx: (lines) =>
    `<div class="highlight-text notranslate"><div class="highlight"><pre><span></span>${each(lines, (line, n) => `<span class="linenos">${n}</span>${line}\n`)}</pre>${COPY}</div></div>`,
  Docusaurus: (lines) =>
    `<div class="codeBlockContainer theme-code-block"><div><pre><code>${each(lines, (line) => `<span style="display:table-row"><span style="display:table-cell"></span><span>${line}</span><br></span>`)}</code></pre>${COPY}</div></div>`,
  "reveal.js": (lines) =>
    `<pre class="code-wrapper"><code><table>${each(lines, (line, n) => `<tr><td><div data-line-number="${n}"></div><td>${line || " "}`)}</table></code><code class="fragment">${lines.join("\n")}</code></pre>`,
  "a highlighter whose lines are spans laid out as blocks": (lines) =>
    `<pre><code>${each(lines, (line) => `<span style="display:block">${line || " "}</span>`)}</code></pre>`,
};

for (const [name, render] of Object.entries(RENDERERS)) {
  test(`a block is read line by line, and nothing is left of it, from ${name}`, async ({ page, blog }) => {
    const blocks = [
      render(["stroke-board readonly", "21", "12"]),
      render(["stroke-board", "/\\", "", "\\/", "//"]),
    ];
    await blog(`<main>${blocks.join("")}</main>`);
    await shows(page, [{ board: "21-12", readonly: true }, { board: "12-00-21-11" }]);
    await expect(page.locator("main > :visible")).toHaveCount(2);
    await expect(page.locator(".count:visible")).toHaveText(["4 regions", /regions/]);
  });
}

test("a block marked strokes is a board, with or without options or a title, however often the script loads", async ({
  page,
  blog,
}) => {
  const blocks = [
    fence("/\\\n\\/", "strokes"),
    '<div class="language-strokes highlighter-rouge"><div><pre class="highlight"><code>12-21</code></pre></div></div>',
    '<div class="language-strokes"><table><tr><td class="linenos"><pre>1\n2</pre><td><pre>12\n21</pre></table></div>',
    fence("\n stroke-board\n/\\\n\\/", "strokes"),
    fence("Example 1\n12\n21", "strokes"),
    fence('grid = [\n"/\\\\",\n"\\\\/"]', "strokes"),
    fence("input:\n2\n12\n21", "strokes"),
    '<pre class="strokes"><code>readonly numbers\n12\n21</code></pre>',
    '<pre data-language="strokes"><code><span>method="corners" step=2</span>\n<span>12-21</span></code></pre>',
  ];
  await blog(blocks.join("") + SCRIPT, SCRIPT);
  const board = "12-21";
  await shows(page, [
    ...Array(7).fill({ board }),
    { board, readonly: true, numbers: true },
    { board, method: "corners", step: 2 },
  ]);
});

test("code about the element stays code", async ({ page, blog }) => {
  const blocks = [
    fence('&lt;stroke-board board="12-21">&lt;/stroke-board>', "html"),
    fence("stroke-board {\n  /* Narrow */\n  width: 240px;\n}", "css"),
    fence("stroke-board,\nimg { --stroke-board-ink: red }", "css"),
    fence("stroke-board::part(count) { font-style: italic }", "css"),
    fence("stroke-board.js\nindex.html"),
    fence("```text\nstroke-board\n12-21\n```", "markdown"),
    fence("12-21", "js"),
    "<pre contenteditable>stroke-board\n12-21</pre>",
  ];
  await blog(blocks.join("") + fence("stroke-board\n1"));
  await shows(page, [{ board: "1" }]);
  await expect(page.locator("body > pre:visible")).toHaveCount(blocks.length);
});

test("a box that has a highlighter's class keeps its prose and its other blocks", async ({ page, blog }) => {
  const box = (content) => `<div class="highlight">${content}${fence("1", "strokes")}</div>`;
  await blog(box("<p>Note</p>") + box(fence("Code")) + box(fence("2", "strokes")));
  await expect(page.locator(".highlight .count:visible")).toHaveCount(4);
  for (const text of ["Note", "Code"]) await expect(page.getByText(text, { exact: true })).toBeVisible();
});

const MARKS = { mark: "region:2 cell:0,1" };
const saying = (words) => ({ message: expect.stringContaining(words) });
const OPTION_LINES = {
  "readonly, numbers": { readonly: true, numbers: true },
  Readonly: { readonly: true },
  "hideCount; READONLY": { hideCount: true, readonly: true },
  "method = triangles": { method: "triangles" },
  "Method: triangles, step: 2": { method: "triangles", step: 2 },
  "step=2 method='corners'": { method: "corners", step: 2 },
  "method=“corners” numbers=off": { method: "corners" },
  'mark="region:2 cell:0,1" digits': { ...MARKS, digits: true },
  "mark=region:2 cell:0,1 digits": { ...MARKS, digits: true },
  "mark=region:2, cell:0, 1, digits": { ...MARKS, digits: true },
  "mark=region:2 mark=cell:0,1": MARKS,
  control: saying('There is no option "control"'),
  "redonly hide-count": { hideCount: true, ...saying('There is no option "redonly"') },
  "readonly method=triangle": { readonly: true, ...saying('"triangle"') },
  "step=two numbers": { numbers: true, ...saying('not "two"') },
  "onclick=alert(1)": saying('There is no option "onclick"'),
  "constructor __proto__": saying('There is no option "constructor"'),
};

for (const [form, write] of Object.entries({
  "after stroke-board": (line) => fence(`stroke-board ${line}\n12-21`),
  "in a block marked strokes": (line) => fence(`${line}\n12-21`, "strokes"),
})) {
  test(`a slip in the options ${form} is understood, or reported while the rest hold`, async ({
    page,
    blog,
  }) => {
    await blog(Object.keys(OPTION_LINES).map(write).join(""));
    await shows(
      page,
      Object.values(OPTION_LINES).map((figure) => ({ board: "12-21", ...figure })),
    );
  });
}

test("a bad board shows its text, and the line at fault", async ({ blog }) => {
  const board = (await blog(fence("stroke-board readonly\n12\n23")))();
  await expect(board.part("message")).toContainText("line 3, column 2");
  await expect(board.element.locator("pre")).toBeVisible();
  await expect(board.element.locator("pre")).toHaveText("stroke-board readonly\n12\n23");
});

test("a block may name a file, and an id for prose to point at", async ({ page, site, blog }) => {
  site.add("Board.txt", "12\n21");
  const prose = '<p><span data-figure="Ring" data-mark="region:1">here</span>';
  const board = (await blog(prose + fence("stroke-board id=Ring src=Board.txt")))();
  await board.showsDiamond();
  const before = await board.colours([0.8, 0.8]);
  await page.getByText("here").hover();
  await expect.poll(() => board.colours([0.8, 0.8])).not.toEqual(before);
});

test("a board follows its block as that arrives, changes, moves and leaves", async ({ page, blog }) => {
  await blog("<main></main>");
  const main = page.locator("main");
  const setText = (data) =>
    main.evaluate((main, data) => (main.querySelector("code").firstChild.data = data), data);
  await main.evaluate(
    (main, html) => (main.innerHTML = html),
    fence("stroke-board\n1") + fence("2", "strokes"),
  );
  await shows(page, [{ board: "1" }, { board: "2" }]);
  await setText("stroke-board numbers\n11");
  await shows(page, [{ board: "11", numbers: true }, { board: "2" }]);
  await setText("plain code");
  await shows(page, [{ board: "2" }]);
  await expect(page.getByText("plain code")).toBeVisible();
  await setText("stroke-board\n11");
  await main.evaluate((main) => main.append(main.firstChild));
  await shows(page, [{ board: "2" }, { board: "11" }]);
  await main.evaluate((main) => (main.innerHTML += ""));
  await shows(page, [{ board: "2" }, { board: "11" }]);
  await main.evaluate((main) => main.firstChild.remove());
  await shows(page, [{ board: "11" }]);
});

test("a highlighter that runs later leaves the board, and the reader's edits", async ({ page, blog }) => {
  const board = (await blog(`<main>${fence("stroke-board\n21\n12")}</main>`))();
  await board.click(0, 0);
  const edited = await board.get("board");
  expect(edited).not.toBe("21-12");
  await page.evaluate(() => {
    const code = document.querySelector("code");
    const [block, frame] = [code.parentNode, document.createElement("div")];
    code.innerHTML = code.innerHTML.replace(/(.+)\n/g, "<div><b>$1</b></div>");
    frame.className = "code-toolbar";
    frame.innerHTML = "<button>Copy</button>";
    block.before(frame);
    frame.prepend(block);
  });
  await shows(page, [{ board: edited }]);
  await expect(page.locator("main > :visible")).toHaveCount(1);
  await expect(board.canvas).toBeVisible();
});

test("markup is left as the server wrote it until it has hydrated", async ({ page, blog }) => {
  const block = fence("stroke-board\n1");
  await blog(`<main data-has-hydrated="false">${block}</main>${fence("stroke-board\n2")}`);
  await shows(page, [{ board: "2" }]);
  expect(await page.locator("main").innerHTML()).toBe(block);
  await page.locator("main").evaluate((main) => (main.dataset.hasHydrated = true));
  await shows(page, [{ board: "1" }, { board: "2" }]);
  await expect(page.locator("main > pre")).toBeAttached();
});
