// The slides that the page has open. The link says which they are and where, and follows as the reader moves.
//
//   #tour=6&tour-slide=2   the tour, by stop; the same for #course
//   #slides=…&slide=3      slides that the link itself holds
//   #draft=ID              a draft in this browser, in the editor; with `slide`, in the viewer

import { Observable } from "../../model/observable.js";
import { textOfFile } from "../../model/text-file.js";
import { indexOfLine, indexOfStop, readDeck } from "../../slides/deck.js";
import { Draft, type StoredDraft, storedDrafts } from "../../slides/drafts.js";
import { checkBytes } from "../../slides/limits.js";
import { packSlides, unpackSlides } from "../../slides/link.js";
import { SlideShow } from "../../slides/show.js";
import type { Direction } from "../../slides/step.js";
import { refusal } from "../../wasm/errors.js";
import type { Place } from "../mode.js";
import { storedTexts } from "../storage/stored-texts.js";
import type { PageStore } from "../store.js";
import { type BuiltIn, builtInSlides } from "./built-in.js";
import { storedResults, storeResults } from "./stored-results.js";

type Source =
  | { kind: BuiltIn }
  | { kind: "link"; packed: string }
  | { kind: "draft"; draft: Draft; showsEditor: boolean };

const storage = storedTexts("localStorage", "slides");

/** A key that is missing, or is no number, gives undefined. */
function numberAt(place: Place, key: string): number | undefined {
  const number = Number.parseInt(place[key] ?? "", 10);
  return number >= 0 ? number : undefined;
}

export class SlidesPage extends Observable {
  source?: Source;
  /** There is none while `error` says why. */
  show?: SlideShow;
  error?: unknown;
  /** The draft that was last open. It is kept while the person is away, drawing its next figure. */
  #draft?: Draft;
  /** The store's place and language that are on show. If the store has others, they must be opened. */
  #shown?: { place: Place; language: string };

  constructor(private readonly store: PageStore) {
    super();
    store.subscribe(() => this.#followStore());
    this.#followStore();
  }

  get draft(): Draft | undefined {
    return this.source?.kind === "draft" ? this.source.draft : undefined;
  }

  get isEditing(): boolean {
    return this.source?.kind === "draft" && this.source.showsEditor && !this.store.isPresenting;
  }

  get hasUnsavedText(): boolean {
    return this.#draft?.status === "unsaved";
  }

  get markdown(): string {
    return this.draft?.text ?? this.show?.deck.markdown ?? "";
  }

  /** The fragment of a link that opens these slides for anyone. */
  get sharedLink(): string {
    const kind = this.source?.kind;
    return kind === "tour" || kind === "course"
      ? `#${kind}=1`
      : `#slides=${packSlides(this.markdown)}&slide=1`;
  }

  // Reading

  /** Past either end, the tour leads back to the person's board. Other slides stay, so that no talk ends by accident. */
  move(by: Direction): void {
    if (!this.show?.move(by) && this.source?.kind === "tour") this.store.close();
  }

  // Writing

  get drafts(): StoredDraft[] {
    return storedDrafts(storage);
  }

  /** Opens the editor. Slides that are not a draft yet become a new one. */
  edit(): void {
    this.#openDraft(this.draft ?? this.#draftOf(this.markdown), true, this.show?.index);
  }

  view(): void {
    if (this.source?.kind === "draft") this.source.showsEditor = false;
    this.#changed();
  }

  startDraft(): void {
    this.#openDraft(this.#newDraft(), true);
  }

  /** `line` is where the person is typing, which decides the slide in the preview. */
  write(text: string, line: number): void {
    this.draft?.write(text);
    this.#read(() => text);
    this.showLine(line);
  }

  showLine(line: number): void {
    const index = this.show ? indexOfLine(this.show.deck, line) : 0;
    if (index !== this.show?.index) this.show?.goTo(index);
    this.#changed();
  }

  deleteDraft(id: string): void {
    storage.delete(id);
    if (id !== this.#draft?.id) {
      this.notify();
      return;
    }
    this.#draft = undefined;
    this.#openDraft(this.#latestDraft(), true);
  }

  /** A file becomes a draft, so that it is still there after a reload. */
  async openFile(file: File): Promise<void> {
    checkBytes(file.size);
    const text = await textOfFile(file);
    if (this.store.mode === "slides") this.#openDraft(this.#draftOf(text), false);
  }

  /** The same text is stored only once, however often it is opened. */
  #draftOf(text: string): Draft {
    const same = this.drafts.find((stored) => stored.text === text);
    const draft = (same && Draft.open(storage, same.id)) ?? new Draft(storage, text);
    if (!same) draft.write(text);
    return draft;
  }

  #openDraft(draft: Draft, showsEditor: boolean, index = 0): void {
    const losesText = draft !== this.#draft && this.hasUnsavedText;
    if (!losesText || confirm(this.store.t("slides-confirm-replace"))) this.#draft = draft;
    const opened = this.#draft ?? draft;
    this.source = { kind: "draft", draft: opened, showsEditor };
    this.#read(() => opened.text);
    this.show?.goTo(index);
    this.#changed();
  }

  #latestDraft(): Draft {
    const [latest] = this.drafts;
    const stored = latest && Draft.open(storage, latest.id);
    return stored ?? this.#newDraft();
  }

  #newDraft(): Draft {
    return new Draft(storage, this.store.t("slides-starter"));
  }

  // The link

  #followStore(): void {
    const { mode, place, language } = this.store;
    if (mode !== "slides") return;
    const file = this.store.takeFile();
    if (file) this.store.attempt(() => this.openFile(file), 0);
    if (this.#shown?.place === place && this.#shown.language === language) return;
    this.#shown = { place, language };
    if ("tour" in place) this.#openBuiltIn("tour", place);
    else if ("course" in place) this.#openBuiltIn("course", place);
    else if ("draft" in place) this.#openStored(place);
    else this.#openPacked(place);
  }

  #openBuiltIn(kind: BuiltIn, place: Place): void {
    const markdown = builtInSlides(kind, this.store.language);
    const isTranslation = this.source?.kind === kind && this.show?.deck.markdown !== markdown;
    if (isTranslation) this.show?.reword(readDeck(markdown));
    this.source = { kind };
    this.#read(() => markdown);
    if (!this.show) return;
    const stop = { number: numberAt(place, kind) ?? 1, slide: numberAt(place, `${kind}-slide`) ?? 1 };
    // The remote asks for the end when it comes into the tour backwards.
    if (place[kind] === "end") this.show.goTo(Infinity, Infinity);
    else this.show.goTo(indexOfStop(this.show.deck, stop), numberAt(place, `${kind}-step`));
  }

  #openPacked(place: Place): void {
    const packed = place.slides ?? "";
    this.source = { kind: "link", packed };
    this.#read(() => unpackSlides(packed));
    this.show?.goTo((numberAt(place, "slide") ?? 1) - 1);
    this.notify();
  }

  #openStored(place: Place): void {
    const isOpen = this.#draft && (!place.draft || place.draft === this.#draft.id);
    const stored = () => (place.draft ? Draft.open(storage, place.draft) : this.#latestDraft());
    const draft = isOpen ? this.#draft : stored();
    if (draft) {
      this.#openDraft(draft, !place.slide, (numberAt(place, "slide") ?? 1) - 1);
      return;
    }
    this.source = undefined;
    this.#fail(refusal("board", "slides-draft-gone"));
    this.notify();
  }

  /** The same text keeps its show, with all that the reader has done in it. */
  #read(text: () => string): void {
    try {
      const markdown = text();
      if (markdown === this.show?.deck.markdown) return;
      // The course has the same tasks in every language.
      const name = this.source?.kind === "course" ? "course" : markdown;
      const show = new SlideShow(readDeck(markdown), storedResults(name));
      this.show?.close();
      this.show = show;
      this.error = undefined;
      show.subscribe(() => {
        storeResults(name, show.results);
        this.#changed();
      });
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.show?.close();
    this.show = undefined;
    this.error = error;
  }

  #changed(): void {
    const place = this.#place();
    if (place && this.store.mode === "slides") {
      this.#shown = { place, language: this.store.language };
      this.store.setPlace(place);
    }
    this.notify();
  }

  #place(): Place | undefined {
    const { source, show } = this;
    const slide = String((show?.index ?? 0) + 1);
    if (source?.kind === "draft") {
      const draft = source.draft.id ?? "";
      return source.showsEditor ? { draft } : { draft, slide };
    }
    if (source?.kind === "link") return { slides: source.packed, slide };
    if (!source || !show) return undefined;
    const stop = show.slide?.stop;
    if (!stop) return { [source.kind]: "end" };
    const place = { [source.kind]: String(stop.number) };
    if (stop.slide > 1) place[`${source.kind}-slide`] = String(stop.slide);
    if (show.step) place[`${source.kind}-step`] = String(show.step);
    return place;
  }
}
