// What the page tells someone who has not read its documentation.

import assert from "node:assert/strict";
import {
  assertSameAsCommand,
  choose,
  download,
  isInSight,
  madeBy,
  messages,
  open,
  pageTest,
  pick,
  settled,
  shownCommand,
  toggle,
  type,
  visit,
} from "./support.js";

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

pageTest(
  "the placeholders are explained beneath their field, and the field takes them",
  async (page) => {
    await visit(page, { pattern: "hilbert", depth: "1", format: "svg" });
    assert.ok(!(await page.getByText("stitch chart").isVisible()));
    await open(page, "Labels, lines");
    for (const [label, guide, expected] of [
      ["Heading", "#text-placeholders", "{pattern} {depth} {width} {height} {filled} {letter}"],
      ["Caption", "#text-placeholders", "{pattern} {depth} {width} {height} {filled} {letter}"],
      ["Cell label", "#cell-placeholders", "{char} {order} {x} {y} {n} {ink}"],
      ["Key", "#key-placeholders", "{cells} {color} {n}"],
    ]) {
      const shown = (await page.locator(`${guide} code`).allInnerTexts()).join(" ");
      assert.equal(shown, expected);
      await type(page, label, shown);
      assert.doesNotMatch((await assertSameAsCommand(page)).toString(), /\{[a-z]+\}/, label);
      await type(page, label, "");
    }
  },
);

pageTest("a stitch chart needs only a grid and what the page suggests typing", async (page) => {
  await visit(page);
  await open(page, "Labels, lines");
  await type(page, "Cell label", "{char}");
  await type(page, "Key", "{cells} stitches");
  await toggle(page, "Grid");
  await choose(page, "Format", "SVG");
  assert.deepEqual(await messages(page), []);
  const chart = (await assertSameAsCommand(page)).toString();
  assert.ok(chart.includes("<title>512 stitches</title>"));
  assert.match(await shownCommand(page), /--cell-label '{char}' .*--grid .*--color-by level/);
});

pageTest("{order} numbers a curve's points, and not the cells between them", async (page) => {
  await visit(page, { pattern: "carpet", suggest: "on", depth: "2", format: "svg" });
  await open(page, "Labels, lines");
  await type(page, "Cell label", "{order}");
  for (const name of ["peano", "moore", "hilbert"]) {
    await pick(page, name);
    assert.deepEqual(await messages(page), [], name);
    assert.match(await shownCommand(page), /--grid-step 3/, name);
    await assertSameAsCommand(page);
  }
  await type(page, "Line", "4px");
  await toggle(page, "Grid");
  assert.deepEqual(await messages(page), []);
  assert.match(await shownCommand(page), /--line 4px --grid .*--grid-step 3/);
  await assertSameAsCommand(page);
  await type(page, "Cell label", "{x}");
  assert.doesNotMatch(await shownCommand(page), /--grid-step/);
});

/** The depth that the toolbar gives for the download. @param {import("./support.js").Page} page */
async function promisedDepth(page) {
  const readout = await page.locator("#whereabouts").innerText();
  return readout.match(/\d+/g)?.at(-1);
}

pageTest("the toolbar gives the download's depth where the stage has another", async (page) => {
  await visit(page);
  for (let press = 0; press < 6; press += 1) {
    await page.keyboard.press("+");
    await settled(page);
    assert.equal(await promisedDepth(page), (await shownCommand(page)).split(" ")[2]);
  }

  // The command for a whole picture says only `auto`.
  for (const size of ["100x100", "300x300", "800x800"]) {
    await visit(page, { pattern: "carpet", size });
    const line = `fractal-export carpet ${await promisedDepth(page)} a.png --size ${size}`;
    assert.ok((await download(page)).bytes.equals(madeBy(line, "a.png")), line);
  }
});

pageTest(
  "a picture that leaves bars on its page points to the Fit that fills them",
  async (page) => {
    await visit(page);
    await open(page, "Page and file");
    await type(page, "Size", "4K");
    assert.match((await messages(page)).join(), /leaves bars.*Fit “cover the page”/);
    await choose(page, "Fit", "cover the page");
    assert.deepEqual(await messages(page), []);
    await assertSameAsCommand(page);

    /** @type {Form[]} */
    const needNoNote = [
      { size: "500x500" },
      { size: "600x300", view: "4:0,0,54,27" },
      { size: "600x300", fit: "contain" },
      { size: "600x300", legend: "{cells}", depth: "2" },
      { size: "A4", format: "pdf", depth: "2" },
    ];
    for (const form of needNoNote) {
      await visit(page, { pattern: "carpet", ...form });
      assert.deepEqual(await messages(page), [], JSON.stringify(form));
    }
  },
);

pageTest(
  "a field that turns the automatic palette off says so, and how to get colours",
  async (page) => {
    const note = page.locator("#palette-note");
    for (const [pattern, label, text, reason] of [
      ["carpet", "Background", "red", "your Background"],
      ["carpet", "Depth", "0..4", "each step"],
      ["gasket", "Foreground", "red", "your Foreground"],
    ]) {
      await visit(page, { pattern, suggest: "on" });
      assert.ok(!(await note.isVisible()));
      await type(page, label, text);
      assert.ok(await isInSight(note), label);
      assert.match(await note.innerText(), new RegExp(`palette is off.*${reason}.*pick a Palette`));
      await type(page, "Palette", "navy,gold");
      assert.ok(!(await note.isVisible()));
      assert.match(await shownCommand(page), /--palette navy,gold/);
    }

    /** @type {Form[]} */
    const loseNoPalette = [
      { fg: "red" },
      { depth: "2", format: "txt" },
      { bg: "red", suggest: "" },
    ];
    for (const form of loseNoPalette) {
      await visit(page, { pattern: "carpet", suggest: "on", ...form });
      assert.ok(!(await note.isVisible()), JSON.stringify(form));
    }
  },
);
