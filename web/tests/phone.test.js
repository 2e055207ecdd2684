// The layout on a phone that is held upright.

import assert from "node:assert/strict";
import { isInSight, open, pageTest, visit } from "./support.js";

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
