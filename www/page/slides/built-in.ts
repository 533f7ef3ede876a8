// The slides that come with the page. Each language has its own files.

export type BuiltIn = "tour" | "course";

const FILES = import.meta.glob<string>("../../language/*/{tour,course}.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function builtInSlides(name: BuiltIn, language: string): string {
  return FILES[`../../language/${language}/${name}.md`] ?? builtInSlides(name, "en");
}
