// A right flood fill can go 8,100 calls deep, and a worker's stack has room for fewer. So code that
// runs out of stack is run again, with its recursive functions as generators on a stack of our own:
//
//   function dfs(y) { dfs(y + 1); }
//   function dfs(...__args) { return __deep.run(this, __args, function* (y) {
//     __deep.got(yield __deep.later(dfs)(y + 1)); }); }

import type { AnyNode, CallExpression, Function as FunctionNode, Program } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { isFunction, namedFunctions, nameOf, parseScript, withoutPrivateNames } from "./syntax.js";

/** The names of the functions that call themselves, directly or through others. */
function recursiveNames(functions: Map<AnyNode & FunctionNode, string>): Set<string> {
  const calls = new Map<string, Set<string>>();
  for (const [{ body }, name] of functions) {
    const callees = calls.get(name) ?? new Set();
    calls.set(name, callees);
    full(body, (node) => {
      if (node.type === "CallExpression") callees.add(nameOf(node.callee) ?? "");
    });
  }
  const reachesItself = (name: string) => {
    const reached = new Set(calls.get(name));
    for (const callee of reached) for (const next of calls.get(callee) ?? []) reached.add(next);
    return reached.has(name);
  };
  return new Set([...calls.keys()].filter(reachesItself));
}

/** Whether a function does the same as a generator. */
function canBeGenerator(node: FunctionNode): boolean {
  let can = !node.async && !node.generator;
  full(node.body, (inner) => {
    can &&= inner.type !== "Super" && !["arguments", "yield"].includes(nameOf(inner) ?? "");
  });
  return can;
}

/** The callback of `moves.forEach(…)`, through which many fills recurse. */
function forEachCallback(node: AnyNode): (AnyNode & FunctionNode) | undefined {
  if (node.type !== "CallExpression" || nameOf(node.callee) !== "forEach") return undefined;
  const [callback] = node.arguments;
  return callback && isFunction(callback) ? callback : undefined;
}

function functionsToRewrite(program: Program): { functions: Set<AnyNode>; names: Set<string> } {
  const named = namedFunctions(program);
  const names = recursiveNames(named);
  const functions = new Set<AnyNode & FunctionNode>();
  for (const [node, name] of named) {
    if (!names.has(name)) continue;
    functions.add(node);
    full(node.body, (inner) => {
      const callback = forEachCallback(inner);
      if (callback) functions.add(callback);
    });
  }
  return { functions: new Set([...functions].filter(canBeGenerator)), names };
}

function rewriteCall(text: MagicString, { callee, start, end }: CallExpression): void {
  if (callee.type === "MemberExpression") {
    const lineBreaks = text.original.slice(callee.object.end, callee.end).replace(/[^\n]/g, "");
    text.update(callee.object.end, callee.end, `,${lineBreaks} "${nameOf(callee)}")`);
  } else {
    text.appendLeft(callee.end, ")");
  }
  text.prependRight(start, "__deep.got(yield __deep.later(");
  text.appendLeft(end, ")");
}

function rewriteFunction(text: MagicString, node: FunctionNode): void {
  const { id, params, body, start, end } = node;
  const source = text.original;
  const parameters = params.map((it) => source.slice(it.start, it.end)).join(", ");
  const isArrow = node.type === "ArrowFunctionExpression";
  const open = isArrow ? start : source.indexOf("(", id?.end ?? start);
  const lineBreaks = source.slice(open, body.start).split("\n").length - parameters.split("\n").length;
  const head = `(...__args) ${isArrow ? "=>" : ""} { return __deep.run(this, __args, function* (${parameters})`;
  text.update(open, body.start, `${head}${"\n".repeat(lineBreaks)}${node.expression ? "{ return " : ""}`);
  text.appendLeft(end, node.expression ? "}) }" : ") }");
}

/** The script then needs a `DeepStack` by the name `__deep`. */
export function withDeepRecursion(original: string): string {
  const script = withoutPrivateNames(original);
  const program = parseScript(script);
  const text = new MagicString(script);
  const { functions, names } = functionsToRewrite(program);
  // Inner nodes are visited first, so each rewriting goes round those within it.
  fullAncestor(program, (node, _, ancestors) => {
    if (isFunction(node) && functions.has(node)) return rewriteFunction(text, node);
    if (node.type !== "CallExpression" || ancestors.some(({ type }) => type === "ChainExpression")) return;
    const caller = (ancestors as AnyNode[]).findLast(isFunction);
    const isInGenerator = caller && functions.has(caller) && node.start >= caller.body.start;
    if (isInGenerator && (names.has(nameOf(node.callee) ?? "") || forEachCallback(node)))
      rewriteCall(text, node);
  });
  return text.toString();
}
