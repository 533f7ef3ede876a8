// Reads JavaScript and TypeScript. Every rewriting of a solution keeps its line numbers.

import { type AnyNode, type Function as FunctionNode, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { type Transform, transform } from "sucrase";

const MODULE_SYNTAX = /\b(import|export)\b/;
/** Sucrase drops a namespace, with all the code in it. */
const NAMESPACE = /^\s*(export\s+)?namespace\s+[\w.]+\s*\{/m;
/** Stands for the `#` of a private name. */
export const PRIVATE = "$private$";

export function parseScript(script: string, onToken?: NonNullable<Parameters<typeof parse>[1]>["onToken"]) {
  return parse(script, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
    locations: true,
    preserveParens: true,
    onToken,
  });
}

function isScript(code: string): boolean {
  try {
    parseScript(code);
    return true;
  } catch {
    return false;
  }
}

/** Gives plain JavaScript with no `import` or `export`. It throws a SyntaxError that has a `line`. */
export function toScript(code: string, isTypeScript: boolean): string {
  if (isTypeScript && NAMESPACE.test(code)) throw Object.assign(new Error(), { lack: "feature namespace" });
  const source = code.replace(/^#!.*/, "");
  const transforms: Transform[] = isTypeScript ? ["typescript", "imports"] : ["imports"];
  const isPlain = !isTypeScript && (!MODULE_SYNTAX.test(source) || isScript(source));
  try {
    const script = isPlain ? source : transform(source, { transforms, disableESTransforms: true }).code;
    parseScript(script);
    return script;
  } catch (thrown) {
    const { message, loc } = thrown as Error & { loc?: { line: number } };
    throw Object.assign(new SyntaxError(message.replace(/ \(\d+:\d+\)$/, "")), { line: loc?.line });
  }
}

/** Makes private fields and methods plain ones, which can be read from outside their class. */
export function withoutPrivateNames(script: string): string {
  const text = new MagicString(script);
  parseScript(script, ({ type, start }) => {
    if (type.label === "privateId") text.overwrite(start, start + 1, PRIVATE);
  });
  return text.toString();
}

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /^(Arrow)?Function(Declaration|Expression)$/.test(node.type);
}

/** The last name in `dfs` or `this.dfs`. */
export function nameOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === "MemberExpression" && !node.computed) return nameOf(node.property);
  return node?.type === "Identifier" ? node.name : undefined;
}

/** Each function that has a name of its own, or is given to a variable, a property or a method. */
export function namedFunctions(program: Program): Map<AnyNode & FunctionNode, string> {
  const names = new Map<AnyNode & FunctionNode, string>();
  fullAncestor(program, (node, _, ancestors) => {
    if (!isFunction(node)) return;
    const parent = ancestors.at(-2) as { id?: AnyNode; key?: AnyNode; left?: AnyNode };
    const name = nameOf(node.id ?? parent.id ?? parent.key ?? parent.left);
    if (name) names.set(node, name);
  });
  return names;
}
