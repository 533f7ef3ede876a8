// The task `count`: the reader says how many regions there are.

import type { Translate } from "../language/messages.js";
import type { Progress } from "../model/figure-state.js";
import { type Key, Task, typedNumber, type Words } from "./task.js";

export class CountTask extends Task {
  readonly kind = "count";
  readonly #count = this.figure.state.count;
  #shownRegions = 0;
  #wasTooMany = false;

  problem(): undefined {}

  question(t: Translate): string {
    return t("task-count-question");
  }

  instructions(t: Translate): string {
    return t("task-count-instructions");
  }

  key(t: Translate): Key {
    return { answer: t("task-count-key", { count: this.#count }) };
  }

  answer(text: string): void {
    if (this.phase !== "open") return;
    const given = typedNumber(text);
    if (given === undefined) {
      this.say("plain", (t) => t("task-count-not-a-number"));
    } else if (given === this.#count) {
      this.#shownRegions = given;
      this.solve((t) => t("task-count-right", { count: given }));
    } else {
      this.tries++;
      this.#wasTooMany = given > this.#count;
      const id = this.#wasTooMany ? "task-count-too-many" : "task-count-too-few";
      const hint = this.nextHint();
      this.say("wrong", (t) => t(id, { given, hint: hint(t) }), this.result);
    }
  }

  protected hintAt(index: number): Words {
    if (index === 1) {
      this.#shownRegions = 1;
      return (t) => t("task-count-hint-example");
    }
    if (index === 2) return (t) => t("task-count-hint-order");
    const id = this.tries && !this.#wasTooMany ? "task-count-hint-walls" : "task-count-hint-across";
    return (t) => t(id);
  }

  protected showAnswer(steps: number): boolean {
    const count = this.#count;
    const number = Math.min(count, this.#shownRegions + steps);
    this.#shownRegions = number;
    const id = number === count ? "task-count-key" : "task-count-shown";
    this.feedback = { tone: "plain", words: (t) => t(id, { number, count }) };
    return number === count;
  }

  protected override picture(): Progress {
    return { shownRegions: this.#shownRegions };
  }
}
