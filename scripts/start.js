// Builds the site and serves it to this computer only.

await import("./build.js");
const { context } = await import("esbuild");

// With no PORT, the first free one from 8000 is taken.
const port = process.env.PORT ? Number(process.env.PORT) : undefined;
const server = await (await context({})).serve({ servedir: "dist/site", host: "127.0.0.1", port });
console.log(`\nOpen http://127.0.0.1:${server.port}/ (Ctrl+C stops it)`);
