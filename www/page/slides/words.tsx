// A slide's Markdown as Preact nodes. Its text is only ever text, and nothing here loads an address.

import { type ComponentChildren, h } from "preact";
import type { SlideFigure } from "../../slides/figure.js";
import type { Part } from "../../slides/parts.js";

/** What differs between the screen and the printed worksheet. */
export interface Medium {
  count?: number;
  figure(figure: SlideFigure): ComponentChildren;
  listing(code: string): ComponentChildren;
  tip(title: string, content: ComponentChildren): ComponentChildren;
  showsAnswer: boolean;
}

/** Code of up to this many characters fits a phone's line, so it is never broken. */
const MAX_UNBROKEN_CODE = 30;

/** An author's `id` gets a prefix, so that it can never name a part of the page. */
export const elementId = (id: string) => `slide-figure-${id}`;

export function nodesOf(parts: Part[], medium: Medium): ComponentChildren[] {
  return parts.map((part) => nodeOf(part, medium));
}

function nodeOf(part: Part, medium: Medium): ComponentChildren {
  if (typeof part === "string") return part;
  if (part.kind === "count") return medium.count ?? "?";
  if (part.kind === "figure") return medium.figure(part.figure);
  if (part.kind === "listing") return medium.listing(part.code);

  const children = nodesOf(part.children, medium);
  switch (part.kind) {
    case "tip":
      return medium.tip(part.title, children);
    case "answer":
      return (
        <div class="slide-answer" aria-live="polite">
          {medium.showsAnswer && children}
        </div>
      );
    case "link":
      return (
        <a href={part.address} target={part.address.startsWith("#") ? undefined : "_blank"} rel="noreferrer">
          {children}
        </a>
      );
    case "mark":
      // The element follows such words, here as in a post.
      return (
        <button type="button" class="slide-mark" data-figure={elementId(part.figure)} data-mark={part.marks}>
          {children}
        </button>
      );
    default: {
      // The page's own name is its only first-level heading.
      const tag = part.tag === "h1" ? "h2" : part.tag;
      if (tag === "code" && children.join("").length <= MAX_UNBROKEN_CODE) {
        return <code class="unbroken">{children}</code>;
      }
      return h(tag, { start: part.start, style: part.align && { textAlign: part.align } }, children);
    }
  }
}
