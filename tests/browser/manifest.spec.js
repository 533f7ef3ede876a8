import { readFileSync } from "node:fs";
import { DIST } from "../support/server.js";
import { expect, test } from "./fixtures.js";

test("custom-elements.json names the attributes and members that the element really has", async ({
  blog,
}) => {
  const [described] = JSON.parse(readFileSync(`${DIST}custom-elements.json`, "utf8")).modules[0].declarations;
  const board = (await blog('<stroke-board board="12-21"></stroke-board>'))();
  await board.showsDiamond();
  const { attributes, members } = await board.element.evaluate(({ constructor: type }) => ({
    attributes: type.observedAttributes,
    members: Object.getOwnPropertyNames(type.prototype).filter(
      (name) => !/^constructor$|Callback$/.test(name),
    ),
  }));
  const names = (list) => list.map(({ name }) => name).sort();
  expect(names(described.attributes)).toEqual(attributes.sort());
  expect(names(described.members)).toEqual(members.sort());
  expect(described.attributes).toContainEqual({
    name: "hide-count",
    fieldName: "hideCount",
    description: expect.stringContaining("count"),
    type: { text: "boolean" },
  });
  expect(described.events).toContainEqual(
    expect.objectContaining({ name: "change", type: { text: "CustomEvent<{ count: number }>" } }),
  );
});
