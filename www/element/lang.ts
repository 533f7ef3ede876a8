// Finds the language that a post asks for, and tells when it changes.

/** The `lang` of an element or its nearest ancestor that has one, looking out of shadow trees too. */
export function nearestLang(element: Element): string | undefined {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? nearestLang(root.host) : undefined);
}

export function watchLang(changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => observer.disconnect());
}
