// As much of Playwright's `Page` as the tests use.

import { EventEmitter } from "node:events";
import { Readable } from "node:stream";
import { keepBlobs } from "../../probes.js";
import { Keyboard, Mouse } from "./input.js";
import { Locator } from "./locator.js";
import { watchPage } from "./probes.js";
import { until } from "./session.js";

const BLANK = "about:blank";

export class WebDriverPage extends EventEmitter {
  /** Of the documents that this has shown. @type {string[]} */
  #faults = [];

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super();
    this.session = session;
    this.mouse = new Mouse(session);
    this.keyboard = new Keyboard(session);
  }

  /** @param {string} url */
  async goto(url) {
    await this.faults();
    await this.session.send("url", { url });
    if (url !== BLANK) await this.#installProbes();
  }

  async reload() {
    await this.faults();
    await this.session.send("refresh", {});
    await this.#installProbes();
  }

  /** WebKit's own Back button skips the steps that no real click made, so this goes by script. */
  goBack() {
    return this.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(null), { once: true });
          history.back();
        }),
    );
  }

  async close() {
    await this.session.send("actions", {}, "DELETE");
    await this.goto(BLANK);
  }

  /** A browser keeps its window above some least width. @param {import("../index.js").Size} size */
  async setViewportSize({ width, height }) {
    const frame = await this.evaluate(() => ({
      width: outerWidth - innerWidth,
      height: outerHeight - innerHeight,
    }));
    const window = { width: width + frame.width, height: height + frame.height };
    await this.session.send("window/rect", window);
    await this.waitForFunction((height) => innerHeight === height, height);
  }

  /** @param {(argument: any) => unknown} probe @param {unknown} [argument] */
  evaluate(probe, argument) {
    return this.session.run(probe, argument);
  }

  /** @param {(argument: any) => unknown} probe @param {unknown} [argument] */
  waitForFunction(probe, argument) {
    return until(String(probe), () => this.evaluate(probe, argument));
  }

  /** @param {string | RegExp} wanted */
  waitForURL(wanted) {
    return until(String(wanted), async () => {
      const url = await this.evaluate(() => location.href);
      return typeof wanted === "string" ? url === wanted : wanted.test(url);
    });
  }

  /** The only event is "download". */
  async waitForEvent() {
    await this.#takeDownloads();
    return until("a download", async () => (await this.#takeDownloads())[0]);
  }

  /** @param {string} css @param {{ hasText?: string }} options */
  locator(css, { hasText } = {}) {
    return new Locator(this, { css, text: hasText });
  }

  /** @param {string} name @param {{ exact?: boolean }} options */
  getByLabel(name, { exact } = {}) {
    return new Locator(this, { css: "input, select, textarea, [aria-label]", name, exact });
  }

  /** @param {"button"} role @param {{ name: string, exact?: boolean }} options */
  getByRole(role, options) {
    return new Locator(this, { css: role, visible: true, ...options });
  }

  /** @param {string} text */
  getByText(text) {
    return new Locator(this, { css: "body :not(script)", text, innermost: true });
  }

  async faults() {
    this.#faults.push(...(await this.#takeNoted("faults")));
    return this.#faults;
  }

  async #installProbes() {
    await this.evaluate(keepBlobs);
    await this.evaluate(watchPage);
  }

  async #takeDownloads() {
    /** @type {{ name: string, url: string }[]} */
    const files = await this.#takeNoted("files");
    const downloads = files.map(({ name, url }) => ({
      suggestedFilename: () => name,
      createReadStream: () => Readable.from([Buffer.from(url.replace(/.*,/, ""), "base64")]),
    }));
    for (const download of downloads) this.emit("download", download);
    return downloads;
  }

  /** @param {"faults" | "files"} list */
  #takeNoted(list) {
    return this.evaluate((list) => Reflect.get(window, "noted")?.[list].splice(0) ?? [], list);
  }
}
