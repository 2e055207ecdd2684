// Driving the page through WebDriver, as `support.js` does through Playwright.

import { PAGE } from "./browser.js";
import { until } from "./webdriver.js";

/** Runs in the page. WebDriver cannot read a saved file, so this keeps the one that is handed over. */
function keepDownload() {
  /** @type {Map<string, Blob>} */
  const blobs = new Map();
  const create = URL.createObjectURL;
  URL.createObjectURL = (/** @type {Blob} */ blob) => {
    const url = create(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = async function () {
    const buffer = (await blobs.get(this.href)?.arrayBuffer()) ?? [];
    Object.assign(window, { saved: { name: this.download, bytes: [...new Uint8Array(buffer)] } });
  };
}

/** As often as a keyboard repeats. */
const KEY_REPEAT_MS = 30;

export class Visitor {
  /** @param {(path: string, body: object) => Promise<any>} send */
  constructor(send) {
    this.send = send;
  }

  /** Calls a function in the page. @param {Function} probe @param {unknown[]} args */
  run(probe, ...args) {
    return this.send("execute/sync", { script: `return (${probe})(...arguments)`, args });
  }

  settled() {
    return until(() => this.run(() => !document.querySelector('[aria-busy="true"]')));
  }

  /** @param {Form} form */
  async visit(form) {
    await this.send("url", { url: "about:blank" });
    await this.send("url", { url: `${PAGE}#${new URLSearchParams(form)}` });
    await this.settled();
    await this.run(keepDownload);
  }

  /** @returns {Promise<string>} */
  shownCommand() {
    return this.run(() => document.getElementById("command")?.textContent);
  }

  /** Waits for the download. @returns {Promise<{ name: string, bytes: Buffer }>} */
  async saved() {
    const { name, bytes } = await until(() => this.run(() => Reflect.get(window, "saved")));
    return { name, bytes: Buffer.from(bytes) };
  }

  /** The driver refuses a click on something that is covered. @param {string} selector */
  async click(selector) {
    const found = await this.send("element", { using: "css selector", value: selector });
    await this.send(`element/${Object.values(found)[0]}/click`, {});
  }

  /** Holds a key down, so that it repeats. @param {string} value @param {number} count */
  holdKey(value, count) {
    const repeat = [
      { type: "keyDown", value },
      { type: "pause", duration: KEY_REPEAT_MS },
    ];
    const actions = [...Array(count).fill(repeat).flat(), { type: "keyUp", value }];
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** @param {{ x: number, y: number }} from @param {{ x: number, y: number }} to */
  drag(from, to) {
    const actions = [
      { type: "pointerMove", ...from },
      { type: "pointerDown", button: 0 },
      { type: "pointerMove", ...to, duration: 200 },
      { type: "pointerUp", button: 0 },
    ];
    return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
