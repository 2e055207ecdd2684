// Addresses that a release read, which must ask for the same pictures in every later one.
// Add to this file; change nothing.

import assert from "node:assert/strict";
import { pageTest, shownCommand, visit } from "./support.js";

pageTest(
  "addresses with marks, turns and a zoom ask for the pictures that they did",
  async (page) => {
    for (const [address, command] of [
      [
        "pattern=carpet&depth=3&view=3:3,6,18,12&label=n+%3D+%7Bdepth%7D&grid=on&numbers=on&highlight=9,9,9,9%3B3,6,3,3&rotate=90&flip=horizontal&suggest=on&preview=on&name=my+figure&format=svg",
        "carpet 3 'my figure.svg' --label 'n = {depth}' --numbers --flip horizontal --rotate 90 --grid --highlight '9,9,9,9;3,6,3,3' --fg '#14122b' --bg '#fdf6ec' --color-by level --palette '#264653,#2a9d8f,#e9c46a,#f4a261,#e76f51,#5b2a4e' --crop 3,6,18,12 --width 2048",
      ],
      [
        "pattern=hilbert&depth=1..3&view=3:0,0,12,12&scope=whole&sheet=overlay&line=2px&size=500x500",
        "hilbert 1..3 hilbert.png --size 500x500 --sheet overlay --line 2px",
      ],
      [
        "pattern=1-%3E1%2B./11~&depth=6&zoom=on&toward=2&frames=4&delay=80&format=gif",
        "'1->1+./11~' 6 rules-36d404fb.gif --zoom --toward 2 --frames 4 --delay 80 --width 600",
      ],
    ]) {
      await visit(page, address);
      assert.equal(await shownCommand(page), `fractal-export ${command}`);
      assert.equal(await page.locator("#sample").isVisible(), address.includes("preview=on"));
    }
  },
);

pageTest("an address keeps its suggested look, and the depth of its view", async (page) => {
  await visit(page, "pattern=gasket&suggest=on&size=4k&view=9:0,256,256,256");
  assert.equal(
    await shownCommand(page),
    "fractal-export gasket 9 gasket.png --size 4k --margin '5%' --fg '#14122b' --bg '#fdf6ec' --color-by level --palette '#264653,#2a9d8f,#e9c46a,#f4a261,#e76f51,#5b2a4e' --crop 0,256,256,256",
  );
});
