// A short visit in the two other engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE } from "./browser.js";
import { madeBy } from "./support.js";
import { ENGINES, startSession, until } from "./webdriver.js";

/** WebDriver cannot read a saved file, so this keeps the one that the page hands to the browser. */
const KEEP_DOWNLOAD = `
  const [blobs, create] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url; };
  HTMLAnchorElement.prototype.click = async function () {
    const bytes = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
    window.saved = { name: this.download, bytes };
  };`;

const COUNT_COLORS = `
  const { data } = stage.getContext("2d").getImageData(0, 0, stage.width, stage.height);
  return new Set(new Uint32Array(data.buffer)).size;`;

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} draws, zooms and downloads`, async (t) => {
    const send = await startSession(t, engine);
    const run = (/** @type {string} */ script) => send("execute/sync", { script, args: [] });
    const settled = () => until(() => run(`return !document.querySelector('[aria-busy="true"]')`));
    /** The driver refuses a click on something that is covered. @param {string} value */
    async function click(value) {
      const [id] = Object.values(await send("element", { using: "css selector", value }));
      await send(`element/${id}/click`, {});
    }
    await send("url", { url: `${PAGE}#pattern=carpet&suggest=on&label=n&size=400x400` });
    await settled();
    assert.ok((await run(COUNT_COLORS)) > 5);
    const gap = `const box = (id) => document.getElementById(id).getBoundingClientRect();
      return [box("toolbar").top - box("stage").bottom, innerHeight - box("toolbar").bottom];`;
    assert.ok(Math.min(...(await run(gap))) >= 0);

    await click("#zoom-in");
    const command = await until(() => run(`return /.*--crop.*/.exec(command.textContent)?.[0]`));
    await settled();
    await run(KEEP_DOWNLOAD);
    await click("#download");
    const saved = await until(() => run("return window.saved"));
    assert.ok(Buffer.from(saved.bytes).equals(madeBy(command, saved.name)), command);

    await click("#show-all");
    await until(() => run(`return !command.textContent.includes("--crop")`));
  });
}
