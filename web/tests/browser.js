// Chromium, and where the built page is.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const PAGE = new URL("../playground.html", import.meta.url);

/** The shell is Chromium without its window, and takes half the time. */
const FIND_CHROMIUM = "command -v chromium-headless-shell || command -v chromium";

/** Starts the browser that CHROMIUM names, or the one on the PATH. @param {string[]} [args] */
export function launch(args) {
  return chromium.launch({
    args,
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", FIND_CHROMIUM]).toString().trim(),
    // Chromium will not start as root with its sandbox.
    chromiumSandbox: process.getuid?.() !== 0,
  });
}
