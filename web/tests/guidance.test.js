// What the page tells someone who has not read its documentation.

import assert from "node:assert/strict";
import { isInSight, pageTest, visit } from "./support.js";

pageTest("the first screen says what the page is for", async (page) => {
  await visit(page);
  assert.ok(await isInSight(page.getByText("Pick a fractal, zoom in, and download")));
});
