// Drives the stock Chromium, Firefox and WebKit. Playwright can drive only its own patched builds of the last two.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions } from "../../scripts/browser.js";

const { executablePath, args } = await launchOptions({ wholeBrowser: true });
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

export const ENGINES = {
  Chromium: [
    "chromedriver",
    {
      "goog:chromeOptions": {
        binary: executablePath,
        args: ["--headless", "--disable-component-update", ...args, ...asRoot],
      },
    },
  ],
  Firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  // It has no headless mode, so it needs a display.
  WebKit: ["WebKitWebDriver", {}],
};

/** Tries `check` until it stops throwing. */
export async function eventually(check, tries = 100) {
  try {
    return await check();
  } catch (error) {
    if (tries === 0) throw error;
    await sleep(100);
    return eventually(check, tries - 1);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function start([command, capabilities]) {
  const port = await freePort();
  const driver = spawn(command, [`--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  process.on("exit", () => driver.kill());
  driver.unref();
  const call = async (method, path, body) => {
    const headers = { "content-type": "application/json" };
    const request = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => call("GET", "/status"));
  const opened = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  const send = (path, body) => call("POST", `/session/${opened.sessionId}/${path}`, body);
  await send("window/rect", { width: 1280, height: 900 });

  return {
    version: opened.capabilities.browserVersion,
    visit: (url) => send("url", { url: "about:blank" }).then(() => send("url", { url })),
    /** Calls a function in the page with the first element that `selector` finds. */
    on: (selector, work, ...values) =>
      send("execute/sync", {
        script: `return (${work})(document.querySelector(arguments[0]), ...arguments[1])`,
        args: [selector, values],
      }),
    click([x, y]) {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    wheel([x, y], deltaY) {
      const actions = [{ type: "scroll", x, y, deltaX: 0, deltaY }];
      return send("actions", { actions: [{ type: "wheel", id: "wheel", actions }] });
    },
    type(keys) {
      const actions = [...keys].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () =>
      Buffer.from(await call("GET", `/session/${opened.sessionId}/screenshot`), "base64"),
    stop: () => call("DELETE", `/session/${opened.sessionId}`).finally(() => driver.kill()),
  };
}
