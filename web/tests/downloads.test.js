import assert from "node:assert/strict";
import {
  assertSameAsCommand,
  copied,
  download,
  isInSight,
  layoutOf,
  madeBy,
  messageOf,
  open,
  pageTest,
  settled,
  shownCommand,
  type,
  visit,
} from "./support.js";

pageTest("every format has the command's bytes", async (page) => {
  await visit(page, {
    pattern: "carpet",
    depth: "4",
    size: "243x243px",
    "color-by": "level",
    palette: "magma",
  });
  const formats = await page.locator("#format option").allInnerTexts();
  assert.ok(formats.length >= 10);
  for (const label of formats) {
    await page.getByLabel("Format").selectOption({ label });
    await settled(page);
    await assertSameAsCommand(page);
  }
});

pageTest("sharp, shaded and coloured pictures have the command's bytes", async (page) => {
  /** @type {Form[]} */
  const forms = [
    { pattern: "hilbert", size: "700x500", sharp: "on" },
    { pattern: "triangle", depth: "12", size: "901x700", fg: "oklch(60% 0.2 30)", bg: "none" },
    {
      pattern: "sierpinski",
      "color-by": "copy",
      palette: "viridis",
      size: "A6",
      margin: "5mm",
      dpi: "150",
    },
    { pattern: "sierpinski", depth: "5", "color-by": "level", format: "pdf", size: "A4" },
    { pattern: "pascal-3", depth: "4", format: "svg" },
    { pattern: "cantor", view: "30:0,0,500,1" },
    { pattern: "carpet", depth: "8", size: "6561x6561" },
    { pattern: "vicsek", depth: "3", size: "200x200", animate: "on", invert: "on" },
  ];
  for (const form of forms) {
    await visit(page, form);
    await assertSameAsCommand(page);
  }
});

pageTest("the command and the job run as pasted, whatever the text", async (page) => {
  const title = `it's "$HOME" \\ \`x\` {depth} é`;
  for (const pattern of ["# a, b\n1 -> 10/01\n0 -> 01/10", "-#/##"]) {
    await visit(page, { pattern, depth: "3", format: "svg", title, fg: "#123456", outline: "on" });
    await assertSameAsCommand(page);
    const { name, bytes } = await download(page);
    assert.deepEqual(
      madeBy("cat > a.toml && fractal-export batch a.toml", name, await copied(page, "batch job")),
      bytes,
    );
  }
});

pageTest("backslashes in text mean on the page what they do in the command", async (page) => {
  const text = String.raw`a\nb \\n \\\n \t c\ d`;
  const texts = { heading: text, label: text, title: text, "cell-label": text, legend: text };
  await visit(page, { pattern: "carpet", depth: "1", format: "svg", ...texts });
  const bytes = await assertSameAsCommand(page);
  const job = await copied(page, "batch job");
  assert.ok(job.includes(String.raw`heading = "a\nb \\n \\\\n \\t c\\ d"`), job);
  assert.deepEqual(madeBy("fractal-export batch -", "carpet.svg", job), bytes);
});

pageTest("a DXF's size has a unit, as the command demands", async (page) => {
  for (const depth of ["2", "1..2"]) {
    await visit(page, { pattern: "carpet", depth, format: "dxf" });
    await assertSameAsCommand(page);
  }
  await open(page, "Page and file");
  await type(page, "Size", "120x80");
  assert.match(await messageOf(page, "Size"), /120x80mm/);
  assert.doesNotMatch(await shownCommand(page), /fractal-export/);
  await type(page, "Size", "120x80mm");
  await assertSameAsCommand(page);
});

pageTest("a double click saves one file", async (page) => {
  await visit(page);
  let count = 0;
  page.on("download", () => (count += 1));
  await download(page, () => page.locator("#download").click({ clickCount: 2, delay: 60 }));
  await download(page);
  assert.equal(count, 2);
});

pageTest(
  "a long export shows progress, leaves the page alive and can be cancelled",
  async (page) => {
    await visit(page, { pattern: "carpet", depth: "12", size: "40000x40000", "color-by": "level" });
    const button = page.locator("#download");
    const layout = await layoutOf(page);
    await button.click();
    await page.locator("#progress[value]").waitFor();
    assert.match(await button.innerText(), /^Making the file… \d+%$/);
    assert.deepEqual(await layoutOf(page), layout);
    await open(page, "Page and file");
    await type(page, "Size", "90x90");
    const cancel = page.getByRole("button", { name: "Cancel" });
    assert.ok(await isInSight(cancel));
    await cancel.click();
    await page.getByText("was cancelled").waitFor();
    await assertSameAsCommand(page);
  },
  { viewport: { width: 360, height: 740 } },
);

pageTest("a zoomed view is saved at the depth that suits its size", async (page) => {
  await visit(page, { pattern: "carpet", view: "6:243,0,243,243" });
  assert.match(await shownCommand(page), /carpet 7 .* --crop 729,0,729,729/);
  await open(page, "Page and file");
  await type(page, "Size", "300x300");
  assert.match(await shownCommand(page), /carpet 6 .* --crop 243,0,243,243/);
  await type(page, "Size", "4k");
  assert.match(await shownCommand(page), /carpet 7 .* --crop 729,0,729,729/);
  await type(page, "Size", "2187x2187");
  assert.match(await shownCommand(page), /carpet 8 .* --crop 2187,0,2187,2187/);
  await assertSameAsCommand(page);

  // The blank column that `triangle` leaves out is one cell wide at any depth, and here comes first.
  await visit(page, { pattern: "triangle", flip: "horizontal", view: "6:0,96,383,96" });
  assert.match(await shownCommand(page), /triangle 8 .* --crop 3,384,1532,384/);

  await visit(page, { pattern: "carpet" });
  await page.keyboard.press("+");
  await settled(page);
  assert.equal(await page.locator("#whereabouts").innerText(), "depth 6 on screen, 7 in the file");
  assert.match(await shownCommand(page), /carpet 7 /);
});

pageTest(
  "the command can be copied while a download is made",
  async (page) => {
    await visit(page, { pattern: "carpet", depth: "12", size: "40000x40000", "color-by": "level" });
    const copy = page.getByRole("button", { name: "Copy command" });
    await copy.hover();
    const layout = await layoutOf(page);
    await page.locator("#download").click();
    await page.locator("#progress").waitFor();
    assert.ok(await isInSight(copy));
    assert.match(await copied(page, "command"), /^fractal-export carpet 12 /);
    assert.deepEqual(await layoutOf(page), layout);
  },
  { viewport: { width: 1280, height: 800 } },
);
