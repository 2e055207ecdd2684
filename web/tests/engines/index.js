// The browser that the tests run in, which the variable ENGINE chooses.

import { startChromium } from "./chromium.js";
import { FIREFOX, WEBKIT, startWebDriver } from "./webdriver/engine.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {import("playwright-core").BrowserContextOptions & { viewport: Size }} Device */
/** @typedef {{ page: Page, faults: () => Promise<string[]>, close: () => Promise<void> }} Tab */
/** @typedef {{ openTab: (device: Device) => Promise<Tab>, stop: () => Promise<void> }} Engine */

/** @type {Record<string, () => Promise<Engine>>} */
const ENGINES = {
  chromium: startChromium,
  firefox: () => startWebDriver(FIREFOX),
  webkit: () => startWebDriver(WEBKIT),
};

export const engineName = process.env.ENGINE ?? "chromium";

export function startEngine() {
  if (engineName in ENGINES) return ENGINES[engineName]();
  throw new Error(`ENGINE is ${engineName}; use one of ${Object.keys(ENGINES).join(", ")}`);
}
