// The start of the built page.js. Browsers refuse ES modules on file://, so page.js bundles the page
// as CommonJS, where `import()` calls `require`. Each chunk is a classic script that adds itself to
// `pageParts`, as a function and the names of the chunks that it imports.

self.pageParts ??= {};

/** Gives a part's exports; or a promise of them, if a script has to be fetched first. */
self.requirePart = (name) => {
  const missing = missingParts(name);
  if (missing.length > 0) return Promise.all(missing.map(fetchPart)).then(() => requirePart(name));

  const part = pageParts[name];
  if (!part.exports) {
    part.exports = {};
    const require = (path) => requirePart(new URL(path, `file:///${name}`).pathname.slice(1));
    part.run(require, part.exports);
  }
  return part.exports;
};

function missingParts(name) {
  const needed = new Set([name]);
  for (const each of needed) for (const imported of pageParts[each]?.imports ?? []) needed.add(imported);
  return [...needed].filter((each) => !pageParts[each]);
}

function fetchPart(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = name;
    script.onload = script.onerror = () => {
      script.remove();
      if (pageParts[name]) resolve();
      else reject(new Error(`${name} could not be loaded`));
    };
    document.head.append(script);
  });
}
