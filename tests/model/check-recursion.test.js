// JavaScript that is too deep for a worker's stack is rewritten. It must still do the same.

import { expect, test } from "vitest";
import { withDeepRecursion } from "../../www/page/check/sandbox/javascript/deep-recursion.ts";
import { DeepStack } from "../../www/page/check/sandbox/javascript/deep-stack.ts";

const DEEP = 50_000;
const plain = (code, n) => new Function("n", code)(n);
const deep = (code, n) => new Function("n", "__deep", withDeepRecursion(code))(n, new DeepStack());

/** Each counts down from n by recursion, and gives n. */
const FORMS = {
  "a declaration, used before it": "return f(n); function f(k) { return k ? f(k - 1) + 1 : 0; }",
  "an arrow with no braces": "const f = k => (k ? 1 + f(k - 1) : 0); return f(n);",
  "lines with no semicolons":
    "let sum = 0\nconst f = (k) => {\nif (!k) return\nsum++\nf(k - 1)\n}\nf(n)\nreturn sum",
  "a call within a call's arguments": "function f(k) { return k ? f(f(0) + k - 1) + 1 : 0 } return f(n)",
  "two functions that call each other":
    "const a = (k) => k && b(k - 1) + 1, b = function (k) { return k && a(k - 1) + 1 }; return a(n)",
  "a private method":
    "class S { #one = 1; #f(k) { return k ? this.#f(k - 1) + this.#one : 0 } g(k) { return this.#f(k) } } return new S().g(n)",
  "a method over several lines":
    "const o = { f(\nk,\none = 1\n) { return k ? this\n.f(k - 1) + one : 0 } }; return o.f(n)",
  "a callback of forEach":
    "let sum = 0; const f = (k) => { if (!k) return; sum++; [[1], [k]].forEach(([d], i) => i || f(k - d)) }; f(n); return sum",
  "a var that names a parameter again":
    "function f(k) { var k = k - 1; return k < 0 ? 0 : f(k) + 1 } return f(n)",
  "an error that is caught halfway":
    "function f(k) { if (!k) throw 0; try { f(k - 1) } catch (e) { throw e + 1 } } try { f(n) } catch (e) { return e }",
  "another function of the same name":
    "const o = { f: Math.abs }; function f(k) { return k ? f(k - 1) + o.f(-1) : 0 } return f(n)",
};

for (const [name, code] of Object.entries(FORMS)) {
  test(`recursion through ${name} goes ${DEEP} deep, and keeps its lines`, () => {
    expect(plain(code, 7)).toBe(7);
    expect(deep(code, DEEP)).toBe(DEEP);
    expect(withDeepRecursion(code).split("\n")).toHaveLength(code.split("\n").length);
  });
}

test("what cannot be a generator still gives its own result", () => {
  for (const code of [
    "function f() { return arguments[0] ? f(arguments[0] - 1) + 1 : 0 } return f(n)",
    "const f = (k) => (k ? [1].map((d) => f(k - d))[0] + 1 : 0); return f(n)",
    "const memo = (g) => (k) => g(k); let f = (k) => (k ? f(k - 1) + 1 : 0); f = memo(f); return f(n)",
    "const o = { f(k) { return k ? o?.f(k - 1) + 1 : 0 } }; return o.f(n)",
  ]) {
    expect(deep(code, 7), code).toBe(7);
  }
});

test("recursion with no end is an error", () => {
  expect(() => deep("const f = (k) => f(k + 1); f(0)")).toThrow("stack-overflow");
});
