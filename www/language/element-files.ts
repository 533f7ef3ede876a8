// The element's catalogues. The script for posts has them compressed: see scripts/build/embed.js.

export const files = import.meta.glob<string>("./*/*.ftl", { query: "?raw", import: "default", eager: true });
