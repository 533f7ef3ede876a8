// A box that keeps its height while its words change, so that nothing moves as the reader steps.

import { html } from "../dom.js";

export class Steady {
  readonly content = html("div");
  readonly node: HTMLElement;

  constructor(name: string) {
    this.node = html("div", { class: `steady ${name}` }, this.content);
  }

  /** Makes room for paragraphs of so many characters, at any width. With none, it takes its content's height. */
  reserve(...lengths: number[]): void {
    this.node.dataset.room = lengths.map((length) => "none ".repeat(length / 5)).join("\n");
  }

  /** Sets the rare content that needs more room in smaller type. */
  fit(): void {
    for (let size = 100; size > 40; size -= 4) {
      this.content.style.fontSize = `${size}%`;
      if (this.content.offsetHeight <= this.node.offsetHeight) break;
    }
  }
}
