// Fills a template. It knows three things of Mustache's, since the library would add much to the embed:
//
//   {{name}}               the value
//   {{#name}}…{{/name}}    once if the value is set, or once for each item of a list
//   {{^name}}…{{/name}}    once if it is not set

type Values = Record<string, unknown>;

/** A section's tag that has a line to itself leaves no blank line. */
const LONE_TAG = /^ *(\{\{[#^/]\w+\}\})\r?\n/gm;
const SECTION = /\{\{([#^])(\w+)\}\}(.*?)\{\{\/\2\}\}/gs;
const VALUE = /\{\{(\w+)\}\}/g;

function expand(text: string, values: Values): string {
  const section = (_: string, sign: string, name: string, body: string) => {
    const value = values[name];
    if (Array.isArray(value)) return value.map((item) => expand(body, { ...values, ...item })).join("");
    const shows = sign === "#" ? value : !value;
    return shows ? expand(body, values) : "";
  };
  return text.replace(SECTION, section).replace(VALUE, (_, name) => String(values[name]));
}

export function fillTemplate(template: string, values: Values): string {
  return expand(template.replace(LONE_TAG, "$1"), values);
}
