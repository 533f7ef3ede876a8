// What the page adds to the core's table of programming languages, src/check/languages/mod.rs.

import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import type { LanguageSupport } from "@codemirror/language";
import { checking, type LanguageRow } from "../../wasm/checker.js";

export type RuntimeName = "python" | "javascript";

interface PageLanguage {
  syntax(): LanguageSupport;
  /** What runs it in the browser. A language with none is checked through a one-file program. */
  runtime?: RuntimeName;
  /** It compiles, and is right on a blank board. */
  starter: string;
}

const LANGUAGES: Record<string, PageLanguage> = {
  python: {
    syntax: python,
    runtime: "python",
    starter: "class Solution:\n    def regionsBySlashes(self, grid: List[str]) -> int:\n        return 1\n",
  },
  javascript: {
    syntax: javascript,
    runtime: "javascript",
    starter: "function regionsBySlashes(grid) {\n    return 1;\n}\n",
  },
  typescript: {
    syntax: () => javascript({ typescript: true }),
    runtime: "javascript",
    starter: "function regionsBySlashes(grid: string[]): number {\n    return 1;\n}\n",
  },
  cpp: {
    syntax: cpp,
    starter:
      "class Solution {\npublic:\n    int regionsBySlashes(vector<string>& grid) {\n        return 1;\n    }\n};\n",
  },
  c: {
    syntax: cpp,
    starter: "int regionsBySlashes(char** grid, int gridSize) {\n    return 1;\n}\n",
  },
  java: {
    syntax: java,
    starter:
      "class Solution {\n    public int regionsBySlashes(String[] grid) {\n        return 1;\n    }\n}\n",
  },
  go: {
    syntax: go,
    starter: "func regionsBySlashes(grid []string) int {\n    return 1\n}\n",
  },
  rust: {
    syntax: rust,
    starter:
      "impl Solution {\n    pub fn regions_by_slashes(grid: Vec<String>) -> i32 {\n        1\n    }\n}\n",
  },
};

export const FIRST_LANGUAGE = "python";

export function isLanguage(name: string): boolean {
  return Object.hasOwn(LANGUAGES, name);
}

/** Each language, with the core's row and the page's, in the order of the menu. */
export function languages(): (LanguageRow & PageLanguage)[] {
  return checking()
    .checkedLanguages()
    .flatMap((row) => {
      const own = LANGUAGES[row.name];
      return own ? [{ ...row, ...own }] : [];
    });
}

export function languageNamed(name: string): LanguageRow & PageLanguage {
  const language = languages().find((row) => row.name === name);
  if (!language) throw new Error(`there is no language named ${name}`);
  return language;
}
