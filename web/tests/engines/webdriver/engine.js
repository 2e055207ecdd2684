// Firefox and WebKit, through their WebDriver servers. Playwright drives only its own builds of them.

import { WebDriverPage } from "./page.js";
import { Session } from "./session.js";

/** @type {import("./session.js").Driver} */
export const FIREFOX = {
  command: ["geckodriver"],
  capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
};

/** @type {import("./session.js").Driver} */
export const WEBKIT = {
  command: [
    "xvfb-run",
    "--auto-servernum",
    "--server-args=-screen 0 2000x1300x24",
    "dbus-run-session",
    "WebKitWebDriver",
  ],
  capabilities: {},
};

/** @param {import("./session.js").Driver} driver @returns {Promise<import("../index.js").Engine>} */
export async function startWebDriver(driver) {
  const session = await Session.start(driver);
  return {
    async openTab({ viewport }) {
      const page = new WebDriverPage(session);
      await page.setViewportSize(viewport);
      return {
        page: /** @type {import("../index.js").Page} */ (/** @type {unknown} */ (page)),
        faults: () => page.faults(),
        close: () => page.close(),
      };
    },
    stop: async () => session.stop(),
  };
}
