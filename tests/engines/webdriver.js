// Drives the stock Chromium, Firefox and WebKit. Playwright can drive only its own patched builds of the last two.

import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { launchOptions } from "../../scripts/browser.js";

const { executablePath, args } = await launchOptions({ wholeBrowser: true });
const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Each engine's driver, and its capabilities if it is to save files into `downloads` without asking. */
export const ENGINES = {
  Chromium: {
    driver: "chromedriver",
    capabilities: (downloads) => ({
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: executablePath,
        args: ["--headless", "--disable-component-update", ...args, ...asRoot],
        prefs: {
          "download.default_directory": downloads,
          "profile.default_content_setting_values.automatic_downloads": 1,
        },
      },
    }),
  },
  Firefox: {
    driver: "geckodriver",
    capabilities: (downloads) => ({
      browserName: "firefox",
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": downloads,
          "browser.download.alwaysOpenPanel": false,
        },
      },
    }),
  },
  // It has no headless mode, so it needs a display. Nor has it a setting for downloads.
  WebKit: { driver: "WebKitWebDriver", capabilities: () => ({ browserName: "MiniBrowser" }) },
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

export async function start({ driver, capabilities }, downloads) {
  const port = await findFreePort();
  const service = new DriverService(driver, { port, args: [`--port=${port}`], hostname: "127.0.0.1" });
  const address = await service.start();
  const session = await new Builder().usingServer(address).withCapabilities(capabilities(downloads)).build();
  await session.manage().window().setRect({ width: 1280, height: 900 });

  const browser = {
    version: (await session.getCapabilities()).getBrowserVersion(),
    visit: (url) => session.get("about:blank").then(() => session.get(url)),
    /** WebKit's driver may never answer `on` while the page is going to another. These two are safe then. */
    address: () => session.getCurrentUrl(),
    back: () => session.navigate().back(),
    /** Calls a function in the page with the first element that `selector` finds. */
    on: (selector, work, ...values) =>
      session.executeScript(
        `return (${work})(document.querySelector(arguments[0]), ...arguments[1])`,
        selector,
        values,
      ),
    /** Clicks the button, link or tab that has this text or label, once there is one. */
    press: (name) => eventually(async () => browser.click(await browser.on("body", placeOf, name))),
    click: ([x, y]) =>
      session
        .actions()
        .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
        .click()
        .perform(),
    wheel: ([x, y], deltaY) => session.actions({ async: true }).scroll(x, y, 0, deltaY).perform(),
    type: (keys) => session.actions({ async: true }).sendKeys(keys).perform(),
    screenshot: async () => Buffer.from(await session.takeScreenshot(), "base64"),
    stop: () => session.quit().finally(() => service.kill()),
  };
  return browser;
}

/** In the page: scrolls to the control with a name, and gives its middle. */
function placeOf(body, name) {
  const control = [...body.querySelectorAll("button, a, summary, label")].find(
    (it) => it.offsetWidth > 0 && [it.textContent.trim(), it.getAttribute("aria-label")].includes(name),
  );
  if (!control) throw new Error(`Nothing on the page is called "${name}".`);
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
