// The programming languages of the listings. Each is one row here, and a folder of templates with its name.

export interface Syntax {
  title: string;
  /** The words that get the colour of a keyword, with spaces between. */
  keywords: string;
  /** What conditions are made of. The rest of a listing is in its template. */
  and: string;
  equals: string;
  differs: string;
  cellAt(row: string, col: string): string;
}

const LIKE_C = {
  and: "&&",
  equals: "==",
  differs: "!=",
  cellAt: (row: string, col: string) => `grid[${row}][${col}]`,
};
const C_KEYWORDS = "class continue for if new return true while";

export const LANGUAGES = {
  python: {
    ...LIKE_C,
    title: "Python",
    keywords: "and class continue def False for from if import in nonlocal or return True while",
    and: "and",
  },
  cpp: {
    ...LIKE_C,
    title: "C++",
    keywords: `${C_KEYWORDS} auto bool char include int namespace public using void`,
  },
  java: {
    ...LIKE_C,
    title: "Java",
    keywords: `${C_KEYWORDS} boolean char import int public void`,
    cellAt: (row, col) => `grid[${row}].charAt(${col})`,
  },
  javascript: {
    ...LIKE_C,
    title: "JavaScript",
    keywords: `${C_KEYWORDS} const function let`,
    equals: "===",
    differs: "!==",
  },
} satisfies Record<string, Syntax>;

export type Language = keyof typeof LANGUAGES;
