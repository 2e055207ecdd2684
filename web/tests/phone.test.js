// The layout on a phone that is held upright.

import assert from "node:assert/strict";
import { isInSight, messageOf, open, pageTest, type, visit } from "./support.js";

const PHONE = { viewport: { width: 390, height: 844 } };

pageTest(
  "opening the mask shows its whole grid, and moves nothing under the finger",
  async (page) => {
    await visit(page);
    const summary = page.locator("summary", { hasText: "Draw a mask" });
    const box = await summary.boundingBox();
    await open(page, "Draw a mask");
    assert.ok(await isInSight(page.locator("#mask")));
    assert.deepEqual(await summary.boundingBox(), box);
  },
  PHONE,
);

pageTest(
  "a long error leaves the whole picture in sight, and where it was",
  async (page) => {
    await visit(page);
    await open(page, "Page and file");
    const stage = (await page.locator("#stage").boundingBox()) ?? assert.fail();
    await type(page, "Size", "A44");
    assert.match(await messageOf(page, "Size"), /unknown paper size.*210x297mm/s);
    const board = (await page.locator("#board").boundingBox()) ?? assert.fail();
    assert.ok(board.y >= stage.y + stage.height, `${board.y}`);
    assert.deepEqual(await page.locator("#stage").boundingBox(), stage);
  },
  PHONE,
);
