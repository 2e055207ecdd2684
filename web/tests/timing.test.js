// What happens while the camera is on its way.

import assert from "node:assert/strict";
import { clickAfterKey, watchCoverage } from "./probes.js";
import {
  assertShowsDetail,
  download,
  madeBy,
  pageTest,
  settled,
  shownCommand,
  stageColors,
  stagePixels,
  visit,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/** A real key starts the glide, since a script alone may not copy. @param {Page} page @param {string} id */
async function clickDuringGlide(page, id) {
  await page.evaluate(clickAfterKey, id);
  await page.keyboard.press("+");
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => {}));
}

pageTest("a click during a glide takes the view that the glide is going to", async (page) => {
  const form = { pattern: "carpet", size: "200x200" };
  await visit(page, form);
  await page.keyboard.press("+");
  await settled(page);
  const command = await shownCommand(page);
  const link = await page.evaluate(() => location.href);
  assert.match(command, /--crop/);

  await visit(page, form);
  const { name, bytes } = await download(page, () => clickDuringGlide(page, "download"));
  assert.ok(bytes.equals(madeBy(command, name)));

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

pageTest("Back returns to a view that was left at once", async (page) => {
  await visit(page, { pattern: "carpet" });
  await page.keyboard.press("+");
  await settled(page);
  const command = await shownCommand(page);

  await visit(page, { pattern: "carpet" });
  await clickDuringGlide(page, "show-all");
  await page.goBack();
  await settled(page);
  assert.equal(await shownCommand(page), command);
  await page.goBack();
  await settled(page);
  assert.doesNotMatch(await shownCommand(page), /--crop/);
});

pageTest("a reload and Back keep the framing of the deepest view", async (page) => {
  await visit(page, { pattern: "carpet", view: "40:9,9,9,9" });
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(270, 280, { steps: 3 });
  await page.mouse.up();
  await settled(page);
  const picture = await stagePixels(page);

  await page.reload();
  await settled(page);
  assert.ok((await stagePixels(page)) === picture);
  await page.keyboard.press("0");
  await page.goBack();
  await settled(page);
  assert.ok((await stagePixels(page)) === picture);
});

pageTest("a history that throws stops nothing, and gets the address later", async (page) => {
  await visit(page, { pattern: "carpet" });
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("too many calls", "SecurityError");
    };
  });
  await page.keyboard.press("+");
  await settled(page);
  assert.match(await shownCommand(page), /--crop/);
  await page.evaluate(() => Reflect.deleteProperty(history, "pushState"));
  await page.waitForURL(/view=/);
});

/** Holds a key down, so that it repeats. @param {Page} page @param {string} key @param {number} count */
async function holdKey(page, key, count) {
  for (let repeat = 0; repeat < count; repeat += 1) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

pageTest("a held + keeps to detail, all the way down", async (page) => {
  /** @type {[Form, number][]} */
  const cases = [
    [{ pattern: "carpet", grid: "on" }, 12],
    [{ pattern: "cantor-dust" }, 12],
    [{ pattern: "triangle", rotate: "90" }, 12],
    // This view starts inside the largest hole.
    [{ pattern: "carpet", view: "9:9000,9000,400,400" }, 1],
    [{ pattern: "carpet" }, 62],
  ];
  for (const [form, repeats] of cases) {
    await visit(page, { ...form, fg: "red", bg: "blue" });
    await holdKey(page, "+", repeats);
    await settled(page);
    assertShowsDetail(await stageColors(page), JSON.stringify(form));
  }
  assert.ok(await page.getByRole("button", { name: "Zoom in" }).isDisabled());
});

pageTest("the picture reaches the edges in every frame of a zoom out or a drag", async (page) => {
  await visit(page, { pattern: "carpet", suggest: "on", view: "40:1000,1000,81,81" });
  await page.evaluate(watchCoverage);
  await page.mouse.move(500, 300);
  await page.mouse.down();
  await page.mouse.move(100, 200, { steps: 4 });
  await page.mouse.up();
  await holdKey(page, "-", 8);
  for (let turn = 0; turn < 12; turn += 1) await page.mouse.wheel(0, 1500);
  await settled(page);
  const { least, frames } = await page.evaluate(() => Reflect.get(window, "coverage"));
  assert.ok(least === 1 && frames > 5, `${least} in ${frames} frames`);
  assert.doesNotMatch(await shownCommand(page), /--crop/);
});
