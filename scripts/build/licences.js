// The licences of other people's code in our bundles.

import { readdirSync, readFileSync } from "node:fs";

/** The npm packages that some of Vite's chunks hold code from. */
function packagesIn(chunks) {
  const folders = chunks
    .flatMap((chunk) => chunk.moduleIds ?? [])
    .flatMap((path) => path.match(/^[^\0].*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((file) => /^licen[sc]e/i.test(file));
    const text = file ? readFileSync(`${folder}/${file}`, "utf8") : license;
    return { title: `${name} ${version} (${license})`, text };
  });
}

/** A comment for the top of a script, which may travel without LICENSES.txt. */
export function banner(chunks) {
  const notices = packagesIn(chunks).map(({ title, text }) => {
    const copyright = text.match(/^Copyright .*/m)?.[0] ?? "";
    return `\nIt holds ${title}. ${copyright}`.trimEnd();
  });
  return `/*! stroke-regions, MIT licence. The full licences are in its LICENSES.txt.${notices.join("")} */\n`;
}

export function licenceTexts(chunks) {
  return packagesIn(chunks).map(({ title, text }) => `${title}\n\n${text}`);
}
