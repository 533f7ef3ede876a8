// The stack that code runs on once deep-recursion.ts has rewritten it.

/** Several calls for every pixel of a 30×30 board at 6×6 pixels a cell. */
const MAX_DEPTH = 200_000;
const REWRITTEN = /^[^(]*\(\.\.\.__args\)/;

/** A call under way. It yields each call that it makes, and is sent the result. */
type Steps = Generator<Steps, unknown, unknown>;
type Callable = (...args: unknown[]) => unknown;

export class DeepStack {
  #depth = 0;
  /** Asks the rewritten function that is being called for its steps, and not for its result. */
  #wantsSteps = false;

  /** What a rewritten function does when it is called. */
  run(self: unknown, args: unknown[], body: (...args: unknown[]) => Steps): unknown {
    const wantsSteps = this.#wantsSteps;
    this.#wantsSteps = false;
    const steps = body.apply(self, args);
    return wantsSteps ? steps : this.#finish(steps);
  }

  /** Stands for the function `target`, or for its method `key`. Calling it gives the call's steps. */
  later(target: unknown, key?: string): (...args: unknown[]) => Steps {
    const self = key === undefined ? undefined : target;
    const callee = (key === undefined ? target : (target as Record<string, unknown>)[key]) as Callable;
    return (...args) => {
      // The harness passes the mark and the name on, and the core has the sentence for them.
      if (this.#depth > MAX_DEPTH) throw Object.assign(new RangeError("stack-overflow"), { mark: "&" });
      if (callee === Array.prototype.forEach) return this.#forEach(self as unknown[], args);
      return this.#stepsOf(callee, self, args);
    };
  }

  /** Lets a `yield` stand wherever a call did, without a bracket at the start of a line. */
  got(result: unknown): unknown {
    return result;
  }

  #stepsOf(callee: Callable, self: unknown, args: unknown[]): Steps {
    this.#wantsSteps = typeof callee === "function" && REWRITTEN.test(String(callee));
    const isRewritten = this.#wantsSteps;
    const result = Reflect.apply(callee, self, args);
    return isRewritten ? (result as Steps) : finished(result);
  }

  *#forEach(items: unknown[], [callback, self]: unknown[]): Steps {
    for (let index = 0, { length } = items; index < length; index++) {
      if (index in items) yield this.#stepsOf(callback as Callable, self, [items[index], index, items]);
    }
    return undefined;
  }

  #finish(first: Steps): unknown {
    const calls = [first];
    const outerDepth = this.#depth;
    // What the last call gave or threw, which goes to its caller.
    let value: unknown;
    let isThrown = false;
    for (let call = calls.pop(); call; call = calls.pop()) {
      this.#depth = outerDepth + calls.length;
      try {
        const step: IteratorResult<Steps, unknown> = isThrown ? call.throw(value) : call.next(value);
        if (!step.done) calls.push(call, step.value);
        value = step.value;
        isThrown = false;
      } catch (error) {
        value = error;
        isThrown = true;
      }
    }
    if (isThrown) throw value;
    return value;
  }
}

// biome-ignore lint/correctness/useYield: a call that is over makes no further calls
function* finished(result: unknown): Steps {
  return result;
}
