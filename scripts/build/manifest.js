// custom-elements.json, which tells editors and tools what <stroke-board> has. It is read off the
// option table's types and the element's source, so that it never needs an edit.

import { readdirSync, readFileSync } from "node:fs";
import { parseSync } from "vite";
import { write } from "./bundle.js";

const MODULE = "dist/modules/element/index.js";

/** The members of an exported class or interface, each with its type and the comment above it. */
function membersOf(path, name) {
  const source = readFileSync(path, "utf8");
  const { program, comments } = parseSync(path, source);
  const { declaration } = program.body.find((node) => node.declaration?.id?.name === name);
  const typeOf = (annotation) =>
    annotation && { text: source.slice(annotation.start + 1, annotation.end).trim() };
  return declaration.body.body
    .filter((node) => node.key?.type === "Identifier" && !node.static && !node.declare)
    .map((node) => {
      const comment = comments.find(({ end }) => end <= node.start && !source.slice(end, node.start).trim());
      return {
        name: node.key.name,
        kind: node.kind,
        description: comment?.value
          .replace(/^\s*\*/gm, "")
          .replace(/\s+/g, " ")
          .trim(),
        type: typeOf(node.typeAnnotation ?? node.value?.returnType),
        parameters: node.value?.params?.map(({ name, optional, typeAnnotation }) => ({
          name,
          optional,
          type: typeOf(typeAnnotation),
        })),
      };
    });
}

function partNames() {
  const views = readdirSync("www/element", { recursive: true }).filter((path) => path.endsWith(".tsx"));
  const source = views.map((path) => readFileSync(`www/element/${path}`, "utf8")).join("");
  const names = [...source.matchAll(/\bpart="([\w -]+)"/g)].flatMap(([, names]) => names.split(" "));
  return [...new Set(names)].sort();
}

function describeElement() {
  const own = membersOf("www/element/stroke-board.ts", "StrokeBoard");
  const options = membersOf("www/generated/core.d.ts", "Options");
  const hasSetter = (name) => own.some((member) => member.name === name && member.kind === "set");
  const getters = own.filter(({ kind }) => kind === "get");
  const methods = own.filter(({ kind, name }) => kind === "method" && !name.endsWith("Callback"));
  const isOption = ({ name }) => options.some((option) => option.name === name);

  const fields = [
    ...options.map(({ name, description, type }) => ({ kind: "field", name, description, type })),
    ...getters
      .filter((getter) => !isOption(getter))
      .map(({ name, description, type }) => ({
        kind: "field",
        name,
        description,
        type,
        readonly: !hasSetter(name),
      })),
  ];
  // `options` stands for many attributes, and is not one itself.
  const attributes = fields
    .filter(({ name, readonly }) => !readonly && name !== "options")
    .map(({ name, description, type }) => ({
      name: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      fieldName: name,
      description,
      type,
    }));
  const events = membersOf("www/element/events.ts", "Details").map(({ name, description, type }) => ({
    name,
    description,
    type: { text: `CustomEvent<${type.text}>` },
  }));
  return {
    kind: "class",
    name: "StrokeBoard",
    customElement: true,
    tagName: "stroke-board",
    description: "A board of / and \\ strokes, with its regions counted and coloured.",
    attributes,
    members: [...fields, ...methods.map(({ type, ...method }) => ({ ...method, return: { type } }))],
    events: [...events, { name: "error", type: { text: "ErrorEvent" } }],
    cssParts: partNames().map((name) => ({ name })),
  };
}

export function buildManifest() {
  const declaration = { name: "StrokeBoard", module: MODULE };
  const module = {
    kind: "javascript-module",
    path: MODULE,
    declarations: [describeElement()],
    exports: [
      { kind: "js", name: "StrokeBoard", declaration },
      { kind: "custom-element-definition", name: "stroke-board", declaration },
    ],
  };
  write("dist/custom-elements.json", JSON.stringify({ schemaVersion: "2.1.0", modules: [module] }, null, 2));
}
