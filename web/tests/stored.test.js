// Addresses that people have stored, which must open whole for ever. Those of each release use every
// key that it had. Never change an address; a command changes only with an entry in the changelog.

import assert from "node:assert/strict";
import { copied, pageTest, shownCommand, visit } from "./support.js";

/** @typedef {import("./support.js").Page} Page */

const INK_AND_PAPER = "--fg '#14122b' --bg '#fdf6ec'";
const PALETTE = "--palette '#264653,#2a9d8f,#e9c46a,#f4a261,#e76f51,#5b2a4e'";
const INKS = "--palette '#264653,#17796e,#b8432a,#5b2a4e'";

/** For each release, pairs of an address and the command that it comes to. The first had no playground. */
const STORED = {
  2: [
    ["pattern=hilbert", "hilbert auto hilbert.png --width 2048"],
    ["pattern=pascal-3&depth=3&format=txt", "pascal-3 3 pascal-3.txt"],
    ["pattern=cantor&size=A4&format=pdf&depth=4", "cantor 4 cantor.pdf --size A4 --scale 1x27"],
    [
      "pattern=carpet&color-by=level&fg=%2314122b&bg=%23fdf6ec&palette=magma&view=40:8105110306037952534,0,81,81",
      `carpet 40 carpet.png ${INK_AND_PAPER} --color-by level --palette magma --crop 8105110306037952534,0,81,81 --width 2048`,
    ],
    [
      "pattern=vicsek&color-by=copy&fg=red&view=4:0,0,27,27&scope=whole&margin=5%25&title=x&sharp=on",
      "vicsek auto vicsek.png --margin '5%' --sharp --title x --color-by copy --width 2048",
    ],
    [
      "pattern=101/010/101&depth=3&size=A6&fit=whole&dpi=150&invert=on&animate=on&format=gif",
      "101/010/101 3 101-010-101.gif --size A6 --fit whole --dpi 150 --animate --invert",
    ],
    [
      "pattern=carpet&depth=2&size=100mmx100mm&margin=5mm&grow=0.1mm&outline=on&format=svg",
      "carpet 2 carpet.svg --size 100mmx100mm --margin 5mm --outline --grow 0.1mm",
    ],
  ],
  3: [
    [
      "pattern=carpet&depth=3&view=3:3,6,18,12&label=n+%3D+%7Bdepth%7D&grid=on&numbers=on&highlight=9,9,9,9%3B3,6,3,3&rotate=90&flip=horizontal&suggest=on&preview=on&name=my+figure&format=svg",
      `carpet 3 'my figure.svg' --label 'n = {depth}' --numbers --flip horizontal --rotate 90 --grid --highlight '9,9,9,9;3,6,3,3' ${INK_AND_PAPER} --color-by level ${PALETTE} --crop 3,6,18,12 --width 2048`,
    ],
    [
      "pattern=hilbert&depth=1..3&view=3:0,0,12,12&scope=whole&sheet=overlay&line=2px&size=500x500",
      "hilbert 1..3 hilbert.png --size 500x500 --sheet overlay --line 2px",
    ],
    [
      "pattern=1-%3E1%2B./11~&depth=6&zoom=on&toward=2&frames=4&delay=80&format=gif",
      "'1->1+./11~' 6 rules-36d404fb.gif --zoom --toward 2 --frames 4 --delay 80 --width 600",
    ],
    ["pattern=pascal-3&depth=2&color-by=none", "pascal-3 2 pascal-3.png --fg black --width 2048"],
    [
      "pattern=gasket&suggest=on&size=4k&view=9:0,256,256,256",
      `gasket 12 gasket.png --size 4k --bg '#fdf6ec' --color-by copy ${INKS} --crop 0,2048,2048,2048`,
    ],
  ],
  4: [
    [
      "pattern=carpet&suggest=2&view=6:243,0,243,243&deepen=on",
      `carpet 7 carpet.png ${INK_AND_PAPER} --color-by level ${PALETTE} --crop 729,0,729,729 --width 2048`,
    ],
    [
      "pattern=hilbert&depth=3&color-by=path&heading=A+curve&line=4px&suggest=2&preview=on",
      `hilbert 3 hilbert.png --heading 'A curve' --line 4px ${INK_AND_PAPER} --color-by path --width 2048`,
    ],
    [
      "pattern=sierpinski&depth=2&color-by=none&outline=on&size=300x300&suggest=2",
      `sierpinski 2 sierpinski.png --size 300x300 --outline --line 1px`,
    ],
  ],
  5: [
    [
      "pattern=carpet&depth=1&cell-label=%7Bx%7D&legend=%7Bcells%7D&outline=on&fill=gold&suggest=on",
      "carpet 1 carpet.png --outline --cell-label '{x}' --legend '{cells}' --line 4px --fill gold --width 2048",
    ],
    [
      "pattern=carpet&depth=2&hairline=on&size=90x90mm&format=svg&suggest=on",
      "carpet 2 carpet.svg --size 90x90mm --outline",
    ],
  ],
};

/** Checks that each field shows what the address gave it, and that a new link still has it all. @param {Page} page @param {string} address */
async function assertOpensWhole(page, address) {
  assert.deepEqual(await page.locator(".error").allTextContents(), [], address);
  assert.equal(await page.locator("#sample").isVisible(), address.includes("preview=on"), address);

  const stored = new URLSearchParams(address);
  stored.delete("deepen");
  const link = new URLSearchParams(new URL(await copied(page, "link")).hash.slice(1));
  assert.deepEqual(Object.fromEntries(link), Object.fromEntries(stored));

  for (const [key, text] of stored) {
    if (["view", "preview"].includes(key)) continue;
    const shown = await page
      .locator(`#${key}`)
      .evaluate((/** @type {HTMLInputElement} */ field) =>
        field.type === "checkbox" ? field.checked : field.value,
      );
    assert.ok(shown === true || shown === text, `${key} is ${shown} in ${address}`);
  }
}

for (const [release, addresses] of Object.entries(STORED)) {
  pageTest(`addresses of release ${release} open whole`, async (page) => {
    for (const [address, command] of addresses) {
      await visit(page, address);
      assert.equal(await shownCommand(page), `fractal-export ${command}`);
      await assertOpensWhole(page, address);
    }
  });
}

pageTest("the changelog's steps give a stored address its earlier picture", async (page) => {
  await visit(
    page,
    "pattern=gasket&suggest=on&size=4k&view=9:0,256,256,256&depth=9&color-by=level&margin=5%25",
  );
  assert.equal(
    await shownCommand(page),
    `fractal-export gasket 9 gasket.png --size 4k --margin '5%' ${INK_AND_PAPER} --color-by level ${PALETTE} --crop 0,256,256,256`,
  );
});
