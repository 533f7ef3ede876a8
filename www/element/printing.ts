// Tells the figures when the page is printed. All of them are painted then, however far from the screen.

import { Observable } from "../model/observable.js";
import { startAllNow } from "./turns.js";

class Printing extends Observable {
  isOn = false;

  follow(): void {
    addEventListener("beforeprint", () => this.#set(true));
    addEventListener("afterprint", () => this.#set(false));
    // A tool that makes a PDF may change the media and fire no event.
    const paper = matchMedia("print");
    paper.addEventListener("change", () => this.#set(paper.matches));
  }

  #set(isOn: boolean): void {
    startAllNow();
    this.isOn = isOn;
    this.notify();
  }
}

export const printing = new Printing();
