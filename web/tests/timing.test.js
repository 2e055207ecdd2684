// What happens while the camera is on its way.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { download, madeBy, pageTest, settled, shownCommand, visit } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/**
 * Zooms in, and clicks a button in the first frame of the glide, which no driver is sure to hit.
 * @param {Page} page
 * @param {string} id
 */
function clickDuringGlide(page, id) {
  return page.evaluate(async (id) => {
    document.getElementById("zoom-in")?.click();
    await new Promise(requestAnimationFrame);
    document.getElementById(id)?.click();
  }, id);
}

pageTest("a click during a glide takes the view that the glide is going to", async (page) => {
  const form = { pattern: "carpet", size: "200x200" };
  await visit(page, form);
  await page.keyboard.press("+");
  await settled(page);
  const command = await shownCommand(page);
  const link = page.url();
  const { name } = await download(page);
  assert.match(command, /--crop/);

  await visit(page, form);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    clickDuringGlide(page, "download"),
  ]);
  assert.ok(readFileSync(await file.path()).equals(madeBy(command, name)));

  for (const [id, text] of [
    ["copy-command", command],
    ["copy-address", link],
  ]) {
    await visit(page, form);
    await clickDuringGlide(page, id);
    await page.getByText("Copied the").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  }

  await clickDuringGlide(page, "toggle-preview");
  await settled(page);
  assert.notEqual(await shownCommand(page), command);
});
