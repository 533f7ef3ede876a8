// The manual, as pages of the site. The README's table of it gives the order of the pages.

import { cpSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { write } from "./bundle.js";

const OUT = "dist/site/manual";
const markdown = new MarkdownIt({ html: true });
const { escapeHtml } = markdown.utils;

const read = (path) => readFileSync(path, "utf8");

/** The pages that the README's table links to, each with its source, its title and its topic. */
function listedPages() {
  const rows = read("README.md").matchAll(/^\| \[(.+?)\]\((docs\/[\w-]+\.md)\) \| (.*) \|$/gm);
  return [...rows].map(([, title, source, topic]) => ({ source, title, topic }));
}

/** Where a file of the repository is, seen from the manual. Most files are not on the site. */
function addressOf(path) {
  if (path === "README.md") return "index.html";
  if (path === "CHANGELOG.md") return "changes.html";
  if (path.startsWith("docs/")) return posix.basename(path).replace(/\.md$/, ".html");
  if (path.startsWith("www/example/")) return path.replace("www", "..");
  return undefined;
}

/** Points a link at the built page. One that has none becomes plain text. */
function mendLink(token, source) {
  const href = token.attrGet("href");
  if (/^(\w+:|#)/.test(href)) return;
  const [path, fragment = ""] = href.split(/(?=#)/);
  const address = addressOf(posix.join(posix.dirname(source), path));
  token.attrs = address ? [["href", address + fragment]] : [];
}

/** Gives headings the ids that GitHub gives them, so that one link works in both places. */
function nameHeadings(tokens) {
  const slugger = new Slugger();
  const headings = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "heading_open") continue;
    const words = tokens[index + 1].children.map(({ content }) => content).join("");
    const id = slugger.slug(words);
    token.attrSet("id", id);
    headings.push({ tag: token.tag, words, id });
  }
  return headings;
}

function navigation(pages, source, headings) {
  const sections = headings
    .filter(({ tag }) => tag === "h2")
    .map(({ id, words }) => `<li><a href="#${id}">${escapeHtml(words)}</a></li>`);
  const item = (page) => {
    const isOpen = page.source === source;
    const current = isOpen ? ' aria-current="page"' : "";
    const inside = isOpen && sections.length > 0 ? `<ul>${sections.join("")}</ul>` : "";
    return `<li><a href="${addressOf(page.source)}"${current}>${markdown.renderInline(page.title)}</a>${inside}</li>`;
  };
  return `<ul>${pages.map(item).join("\n")}</ul>`;
}

function buildPage(pages, source, text) {
  const tokens = markdown.parse(text, {});
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    if (token.type === "link_open") mendLink(token, source);
  }
  const headings = nameHeadings(tokens);
  // What scrolls sideways must be within a keyboard's reach.
  const body = markdown.renderer
    .render(tokens, markdown.options, {})
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  const parts = {
    title: escapeHtml(headings[0].words),
    navigation: navigation(pages, source, headings),
    body,
  };
  const html = read("www/manual/page.html").replace(
    /<!-- (title|navigation|body) -->/g,
    (_, name) => parts[name],
  );
  write(`${OUT}/${addressOf(source)}`, html);
}

export function buildManual() {
  const pages = [
    ...listedPages(),
    { source: "CHANGELOG.md", title: "Changes", topic: "What is new in each release" },
  ];
  for (const { source } of pages) buildPage(pages, source, read(source));
  const contents = pages.map(({ source, title, topic }) => `| [${title}](${source}) | ${topic} |`);
  buildPage(pages, "README.md", read("www/manual/index.md") + contents.join("\n"));
  cpSync("www/manual/manual.css", `${OUT}/manual.css`);
  cpSync("docs", OUT, { recursive: true, filter: (path) => !path.endsWith(".md") });
}
