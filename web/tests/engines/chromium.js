// Chromium, through Playwright.

import { launch } from "../browser.js";
import { keepBlobs } from "../probes.js";

/** @returns {Promise<import("./index.js").Engine>} */
export async function startChromium() {
  const browser = await launch();
  return { openTab: (options) => openTab(browser, options), stop: () => browser.close() };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {import("./index.js").Device} device
 * @returns {Promise<import("./index.js").Tab>}
 */
async function openTab(browser, device) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ permissions, ...device });
  await context.addInitScript(keepBlobs);
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  return {
    page: await context.newPage(),
    faults: async () => faults,
    close: () => context.close(),
  };
}
