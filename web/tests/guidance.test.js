// What the page tells someone who has not read its documentation.

import assert from "node:assert/strict";
import { choose, isInSight, open, pageTest, shownCommand, toggle, type, visit } from "./support.js";

pageTest("the first screen says what the page is for", async (page) => {
  await visit(page);
  assert.ok(await isInSight(page.getByText("Pick a fractal, zoom in, and download")));
});

pageTest("a list has plain words for the command's values", async (page) => {
  await visit(page, { pattern: "carpet", suggest: "on", depth: "2", size: "300x200" });
  assert.equal(await page.locator("#color-by option").first().textContent(), "auto: hole size");
  await open(page, "Page and file");
  for (const [field, words, option] of [
    ["Colour by", "main part", "--color-by copy"],
    ["Colour by", "hole size", "--color-by level"],
    ["Fit", "inside the page", "--fit contain"],
    ["Fit", "whole pixels a cell", "--fit whole"],
  ]) {
    await choose(page, field, words);
    assert.ok((await shownCommand(page)).includes(option), words);
  }
});

pageTest("a field is named for what it does, and sets the command's option", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2", size: "300x300" });
  for (const group of ["Labels, lines", "Page and file", "Animation"]) await open(page, group);
  await type(page, "Caption", "below");
  await type(page, "Title in file properties", "stored");
  await toggle(page, "No smoothing");
  assert.match(await shownCommand(page), /--sharp --title stored --label below/);
  await toggle(page, "No smoothing");
  await toggle(page, "Endless zoom");
  await type(page, "Zoom into part", "2");
  assert.match(await shownCommand(page), /--zoom --toward 2/);
});
