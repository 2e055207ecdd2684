// What the page chooses for the user, and fields that have nothing to do.

import assert from "node:assert/strict";
import {
  assertSameAsCommand,
  choose,
  madeBy,
  messageOf,
  messages,
  open,
  pageTest,
  pick,
  settled,
  shownCommand,
  stageColors,
  stagePixels,
  type,
  visit,
} from "./support.js";

pageTest(
  "every thumbnail gives a picture with no message, and a foreground paints it",
  async (page) => {
    await visit(page);
    for (const name of await page.locator("#gallery button").allInnerTexts()) {
      await type(page, "Foreground", "");
      await pick(page, name);
      assert.deepEqual(await messages(page), [], name);
      await type(page, "Foreground", "red");
      assert.deepEqual(await messages(page), [], name);
      assert.ok((await stageColors(page))["255,0,0"] > 0, name);
    }
  },
);

pageTest("a palette and a background work on the first picture", async (page) => {
  for (const name of ["carpet", "hilbert", "pascal-3"]) {
    for (const [label, text] of [
      ["Palette", "lime,blue"],
      ["Background", "lime"],
    ]) {
      await visit(page);
      await pick(page, name);
      await type(page, label, text);
      assert.deepEqual(await messages(page), []);
      assert.ok((await stageColors(page))["0,255,0"] > 0.01, `${label} of ${name}`);
    }
  }
});

pageTest("an idle field says why, and keeps its value for later", async (page) => {
  /** @type {[Form, string, RegExp][]} */
  const cases = [
    [{ "color-by": "copy", fg: "red" }, "fg", /palette paints/],
    [{ "color-by": "level", bg: "none" }, "bg", /holes/],
    [{ palette: "magma" }, "palette", /nothing to colour.*Colour by “hole size”/s],
    [{ zoom: "on", format: "svg" }, "zoom", /Endless zoom means nothing to SVG/],
    [{ zoom: "on", frames: "2", outline: "on" }, "outline", /endless zoom has only filled cells/],
    [{ hairline: "on" }, "hairline", /only SVG, PDF, EPS and DXF/],
    [{ hairline: "on", line: "2px", depth: "2", format: "svg" }, "line", /hairline has no width/],
    [{ highlight: "0,0,3,3" }, "highlight", /Depth/],
    [{ animate: "on", view: "3:0,0,9,9" }, "scope", /whole picture/],
    [{ pattern: "hilbert", "color-by": "level" }, "color-by", /no holes/],
  ];
  for (const [form, key, reason] of cases) {
    await visit(page, { pattern: "carpet", ...form });
    assert.match((await page.locator(`#${key}-message.note`).textContent()) ?? "", reason);
  }
  await pick(page, "carpet");
  assert.match(await shownCommand(page), /--color-by level/);
});

pageTest("the page's own choices refuse no pattern", async (page) => {
  await visit(page);
  await open(page, "Draw a mask");
  const example = await page.locator("#pattern").getAttribute("placeholder");
  for (const text of [example ?? "", "hilbert", "111/111/111", "101\n010\n101", "#.#\n.#.\n#.#"]) {
    await type(page, "Name, mask or rule set", text);
    assert.deepEqual(await messages(page), [], text);
  }
  await assertSameAsCommand(page);
  const [, ...examples] = await page.locator("#examples option").allInnerTexts();
  for (const label of examples) {
    await choose(page, "Pick an example", label);
    assert.deepEqual(await messages(page), [], label);
    await assertSameAsCommand(page);
  }
});

pageTest("a figure that fills its square gets cells that can be seen", async (page) => {
  await visit(page);
  await pick(page, "thue-morse");
  assert.match(await shownCommand(page), /thue-morse 6 /);
  await pick(page, "hilbert");
  await type(page, "Depth", "7");
  await pick(page, "peano");
  assert.match(await shownCommand(page), /peano 3 /);
});

pageTest("a line and marks get the depth that the command's auto gives them", async (page) => {
  /** @type {[Form, string][]} */
  const cases = [
    [{ pattern: "carpet", grid: "on" }, "--grid"],
    [{ pattern: "gasket", numbers: "on" }, "--numbers"],
    [{ pattern: "hilbert", line: "30px" }, "--line 30px"],
    [{ pattern: "sierpinski", outline: "on", line: "4px" }, "--outline --line 4px"],
  ];
  for (const [form, options] of cases) {
    const line = `fractal-export ${form.pattern} auto {depth}.png --size 600 ${options} && ls *.png > name`;
    const depth = parseInt(madeBy(line, "name").toString());
    await visit(page, form);
    assert.equal(await page.locator("#whereabouts").innerText(), `depth ${depth} on screen`);
    assert.ok((await shownCommand(page)).includes(`${form.pattern} ${depth} `));
    await visit(page, { ...form, size: "A4" });
    assert.ok((await shownCommand(page)).includes(`${form.pattern} auto `));
  }
});

pageTest("steps on paper get empty holes and a white ground", async (page) => {
  await visit(page, { pattern: "carpet", suggest: "on", depth: "0..3", size: "A4", format: "pdf" });
  assert.equal(
    await shownCommand(page),
    "fractal-export carpet 0..3 carpet.pdf --size A4 --sheet row",
  );
});

pageTest(
  "the page names the pattern, whose depth it shows, and where a zoom ends",
  async (page) => {
    await visit(page);
    assert.equal(await page.locator('#gallery [aria-pressed="true"]').innerText(), "carpet");
    assert.equal(
      await page.locator("#whereabouts").innerText(),
      "depth 5 on screen, 6 in the file",
    );
    assert.ok(!(await page.getByRole("button", { name: "Zoom in" }).isDisabled()));
    await type(page, "Depth", "2");
    assert.equal(await page.locator("#whereabouts").innerText(), "depth 2");
    assert.ok(await page.getByRole("button", { name: "Zoom in" }).isDisabled());
  },
);

pageTest(
  "what is transparent shows a chequerboard",
  async (page) => {
    await visit(page, { pattern: "carpet", depth: "1", bg: "none" });
    const colors = await stageColors(page);
    assert.ok(
      colors["255,255,255"] > 0.03 && colors["220,220,226"] > 0.03 && colors["0,0,0"] > 0.7,
    );
  },
  { colorScheme: "dark" },
);

pageTest("currentColor is drawn on the stage, and refused only by a format", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2" });
  const black = await stagePixels(page);
  await type(page, "Foreground", "currentColor");
  assert.match(await messageOf(page, "Foreground"), /write SVG/);
  await choose(page, "Format", "SVG");
  assert.deepEqual(await messages(page), []);
  assert.equal(await stagePixels(page), black);
});

pageTest("a thin figure is dark on a light ground", async (page) => {
  await visit(page);
  for (const name of ["gasket", "cantor-dust"]) {
    await pick(page, name);
    const colors = Object.entries(await stageColors(page));
    const isDark = (/** @type {string} */ color) => Number(color.split(",")[1]) < 128;
    const dark = colors.reduce((sum, [color, share]) => sum + (isDark(color) ? share : 0), 0);
    assert.ok(dark > 0.005 && dark < 0.2, `${name}: ${dark}`);
    assert.ok(Object.fromEntries(colors)["253,246,236"] > 0.6, name);
  }
});

pageTest("a colour that is left empty shows against the one that is typed", async (page) => {
  /** @type {[Form, string][]} */
  const cases = [
    [{ bg: "navy" }, "255,255,255"],
    [{ bg: "navy", "color-by": "none", pattern: "pascal-3" }, "255,255,255"],
    [{ fg: "white", "color-by": "none" }, "0,0,0"],
  ];
  for (const [form, partner] of cases) {
    await visit(page, { pattern: "carpet", suggest: "on", depth: "2", ...form });
    assert.deepEqual(await messages(page), []);
    assert.ok((await stageColors(page))[partner] > 0.1, JSON.stringify(form));
  }
});

pageTest("a file for a cutter or a plotter gets no background to trace", async (page) => {
  for (const [key, text] of [
    ["hairline", "on"],
    ["line", "0.4mm"],
  ]) {
    await visit(page, {
      pattern: "hilbert",
      suggest: "on",
      depth: "2",
      format: "svg",
      [key]: text,
    });
    assert.match(await shownCommand(page), /^fractal-export(?!.*--bg)/);
  }
});

pageTest("a note shows although its group is closed", async (page) => {
  await visit(page, { pattern: "carpet", zoom: "on", format: "svg" });
  const notes = page.getByText("means nothing to SVG").filter({ visible: true });
  assert.equal(await notes.count(), 1);
  await open(page, "Animation");
  assert.equal(await notes.count(), 1);
});

pageTest("Foreground shows no colour where the palette paints every cell", async (page) => {
  await visit(page);
  await pick(page, "gasket");
  assert.doesNotMatch(await shownCommand(page), /--fg/);
  assert.equal(await page.locator("#fg").getAttribute("placeholder"), "auto");
  assert.equal(await page.getByLabel("Pick the foreground").getAttribute("class"), "unknown");
});

pageTest(
  "a depth that is too fine to see says so, until the view is close enough",
  async (page) => {
    await visit(page, { pattern: "hilbert", suggest: "on", depth: "10" });
    assert.match((await messages(page)).join(), /too fine to see.*Depth of 7 or less/);
    await page.keyboard.press("+");
    await page.keyboard.press("+");
    await settled(page);
    assert.deepEqual(await messages(page), []);
  },
);
