// Marks, turns, sheets and the zoom, with the preview that shows them.

import assert from "node:assert/strict";
import {
  assertSameAsCommand,
  choose,
  download,
  messageOf,
  messages,
  open,
  pageTest,
  pick,
  settled,
  shownCommand,
  stageColors,
  toggle,
  type,
  visit,
} from "./support.js";

/** The type and the bytes of the preview's picture. @param {import("./support.js").Page} page */
async function previewed(page) {
  const source = await page.locator("#sample img").getAttribute("src");
  const { type, bytes } = await page.evaluate(async (source) => {
    const blob = Reflect.get(window, "blobs").get(source);
    return { type: blob.type, bytes: [...new Uint8Array(await blob.arrayBuffer())] };
  }, source);
  return { type, bytes: Buffer.from(bytes) };
}

pageTest("marks, lines, turns, sheets and zooms have the command's bytes", async (page) => {
  /** @type {Form[]} */
  const forms = [
    {
      pattern: "carpet",
      depth: "2",
      grid: "on",
      numbers: "on",
      highlight: "3,3,3,3",
      format: "svg",
    },
    { pattern: "sierpinski", depth: "0..4", label: "n = {depth}", format: "pdf" },
    { pattern: "cantor", depth: "0..4", label: "é {letter}" },
    { pattern: "hilbert", depth: "1..3", sheet: "overlay", line: "8px", size: "500x500" },
    { pattern: "moore", line: "0.3mm", size: "A4", format: "dxf" },
    { pattern: "triangle", rotate: "270", flip: "horizontal", view: "5:3,9,40,50" },
    { pattern: "wallis", grid: "on", size: "600x600" },
    { pattern: "carpet", zoom: "on", frames: "4", toward: "2", format: "gif", view: "3:0,0,9,9" },
  ];
  for (const form of forms) {
    await visit(page, { ...form, suggest: "on" });
    assert.deepEqual(await page.locator(".error, .warning").allInnerTexts(), [], form.pattern);
    await assertSameAsCommand(page);
  }
});

pageTest(
  "a label opens a large preview, which is the download and outlasts a typo",
  async (page) => {
    await visit(page, { pattern: "carpet", depth: "3" });
    await open(page, "Labels, lines");
    await type(page, "Caption", "depth {depth}");
    assert.ok(((await page.locator("#sample img").boundingBox())?.height ?? 0) > 500);
    assert.deepEqual((await previewed(page)).bytes, (await download(page)).bytes);

    await open(page, "Page and file");
    await choose(page, "Format", "SVG");
    await toggle(page, "Hairline, to cut");
    const outline = await previewed(page);

    await type(page, "Size", "A9");
    await pick(page, "vicsek");
    assert.deepEqual(await previewed(page), outline);
    assert.ok(await page.locator("#sample.outdated img").isVisible());
    assert.doesNotMatch(await shownCommand(page), /fractal-export/);
    assert.ok(await page.getByRole("button", { name: "Copy command" }).isDisabled());

    await page.getByRole("button", { name: "Zoom in" }).click();
    assert.ok(!(await page.locator("#sample").isVisible()));
  },
);

pageTest("a range of depths shows its sheet, and text shows as text", async (page) => {
  await visit(page);
  await type(page, "Depth", "0..3");
  assert.deepEqual(await messages(page), []);
  const box = await page.locator("#sample img").boundingBox();
  assert.ok(box && box.width > 3.9 * box.height);
  await type(page, "Depth", "1");
  await choose(page, "Format", "TXT");
  assert.equal(await page.locator("#sample pre").textContent(), "***\n* *\n***\n");
});

pageTest("a stretched pattern keeps the stage's shape on a page", async (page) => {
  await visit(page);
  await pick(page, "cantor");
  await open(page, "Page and file");
  await type(page, "Size", "900x900");
  // Of 729 columns and one row, that is three times as wide as high.
  assert.match(await shownCommand(page), /cantor 6 .* --scale 1x243/);
  await assertSameAsCommand(page);

  await page.getByLabel("Automatic colours").click();
  await settled(page);
  assert.match(await shownCommand(page), /cantor 6 .* --scale 1x243/);
});

pageTest("the file has the name that was typed, and the button names a paper", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2", format: "pdf", size: "A4" });
  assert.equal(await page.locator("#download").innerText(), "Download A4");
  await open(page, "Page and file");
  await type(page, "File name", "my figure.png");
  assert.match(await messageOf(page, "File name"), /will end in \.pdf/);
  assert.equal((await download(page)).name, "my figure.pdf");
  await assertSameAsCommand(page);
  await type(page, "File name", "../{depth}");
  assert.match(await messageOf(page, "File name"), /can store/);
});

pageTest("a view away from the highlight is saved without it", async (page) => {
  const form = { pattern: "carpet", depth: "4", highlight: "0,0,9,9; 18,0,9,9", size: "90x90" };
  await visit(page, { ...form, view: "4:27,0,27,27" });
  assert.equal(await page.locator(".error").count(), 0);
  assert.match((await messages(page))[0], /outside this view/);
  assert.doesNotMatch(await shownCommand(page), /--highlight/);
  await assertSameAsCommand(page);

  await visit(page, { ...form, view: "4:26,0,27,27" });
  assert.match(await shownCommand(page), /--highlight/);
  await visit(page, { ...form, depth: "" });
  assert.match((await messages(page))[0], /Depth of 3 or more/);
});

/** The red of each pixel of the preview, at its own size or a given one. @param {import("./support.js").Page} page @param {number} [side] */
function previewReds(page, side) {
  return page
    .locator("#sample .picture")
    .evaluate((/** @type {HTMLImageElement} */ picture, side) => {
      const [width, height] = side ? [side, side] : [picture.width, picture.height];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      if (!context) return [];
      context.fillStyle = "white";
      context.fillRect(0, 0, width, height);
      context.imageSmoothingQuality = "high";
      context.drawImage(picture, 0, 0, width, height);
      return [...context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 0)];
    }, side);
}

pageTest("PBM opens a large preview with the download's own pixels", async (page) => {
  await visit(page, {
    pattern: "gasket",
    depth: "3",
    size: "64x64",
    grid: "on",
    highlight: "0,0,2,2",
  });
  await choose(page, "Format", "PBM");
  const bits = [...(await download(page)).bytes.subarray(-512)].flatMap((byte) =>
    [...byte.toString(2).padStart(8, "0")].map((bit) => (bit === "1" ? 0 : 255)),
  );
  assert.deepEqual(await previewReds(page), bits);
  assert.ok(((await page.locator("#sample canvas").boundingBox())?.width ?? 0) > 500);
});

pageTest("the preview of a cutter's file has lines that show", async (page) => {
  for (const size of ["", "20x20mm", "A0"]) {
    await visit(page, { pattern: "carpet", depth: "2", size });
    await choose(page, "Format", "DXF");
    const dark = (await previewReds(page, 500)).filter((red) => red < 200);
    assert.ok(dark.length > 2000 && dark.length < 20_000, `${size}: ${dark.length}`);
    const ground = await page
      .locator("#sample img")
      .evaluate((image) => getComputedStyle(image).backgroundImage);
    assert.equal(ground, "none");
  }
});

/**
 * The mean red in each square of a grid over a picture. A browser's own shrinking may skip
 * pixels, and so make other moiré of two sizes of one picture.
 * @param {import("./support.js").Page} page
 * @param {Buffer} bytes Of a PNG.
 * @param {number} side The squares across, and down.
 */
function meanReds(page, bytes, side) {
  const inputs = { base64: bytes.toString("base64"), side };
  return page.evaluate(async ({ base64, side }) => {
    const file = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    // A bitmap keeps its pixels, while a browser may decode a large <img> again at any time.
    const image = await createImageBitmap(new Blob([file], { type: "image/png" }));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    if (!context) return [];
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);

    /** The pixels that a square covers along an axis, each with its share of the square. @param {number} square @param {number} length */
    function pixelsOf(square, length) {
      const [start, end] = [square, square + 1].map((edge) => (edge * length) / side);
      return Array.from({ length: Math.ceil(end) - Math.floor(start) }, (_, index) => {
        const at = Math.floor(start) + index;
        return { at, share: (Math.min(at + 1, end) - Math.max(at, start)) / (end - start) };
      });
    }

    return Array.from({ length: side * side }, (_, square) => {
      const columns = pixelsOf(square % side, width);
      let red = 0;
      for (const y of pixelsOf(Math.floor(square / side), height)) {
        for (const x of columns) red += data[4 * (y.at * width + x.at)] * x.share * y.share;
      }
      return red;
    });
  }, inputs);
}

/** The mean difference between the preview and the download, both 200 pixels a side. @param {import("./support.js").Page} page */
async function differenceFromDownload(page) {
  const shown = await meanReds(page, (await previewed(page)).bytes, 200);
  const saved = await meanReds(page, (await download(page)).bytes, 200);
  assert.ok(saved.some((red) => red < 128) && saved.some((red) => red > 128));
  return shown.reduce((sum, red, at) => sum + Math.abs(red - saved[at]), 0) / shown.length;
}

pageTest("a large page or animation is previewed as the download, only smaller", async (page) => {
  const marked = { heading: "Steps", label: "n = {depth}", preview: "on" };
  /** @type {Form[]} */
  const forms = [
    { pattern: "carpet", depth: "3", numbers: "on", size: "2600x1500" },
    { pattern: "hilbert", depth: "3", line: "20px", margin: "120px", size: "3000x1000" },
    { pattern: "cantor", depth: "3", size: "2500x900", fit: "whole" },
    { pattern: "vicsek", depth: "2", animate: "on", delay: "60000", size: "1200x900" },
  ];
  for (const form of forms) {
    await visit(page, { ...marked, ...form });
    assert.ok((await previewed(page)).bytes.readUInt32BE(16) < 1000, "the preview's width");
    const difference = await differenceFromDownload(page);
    assert.ok(difference < 3, `${form.pattern}: ${difference}`);
  }
});

pageTest("a heading shows in the preview, in the foreground's colour", async (page) => {
  await visit(page, {
    pattern: "gasket",
    depth: "3",
    "color-by": "copy",
    fg: "red",
    format: "pdf",
  });
  await open(page, "Labels, lines");
  await type(page, "Heading", "Colour me");
  assert.ok(await page.locator("#sample img").isVisible());
  assert.match(await shownCommand(page), /--heading 'Colour me' --fg red/);
  await assertSameAsCommand(page);
});

pageTest("colours run along a curve, and a pattern that is none says so", async (page) => {
  await visit(page, { pattern: "hilbert", suggest: "on", size: "300x300" });
  await choose(page, "Colour by", "place on curve");
  const shares = Object.values(await stageColors(page));
  assert.ok(shares.filter((share) => share > 0.001).length > 50);
  await assertSameAsCommand(page);
  await pick(page, "carpet");
  assert.match(await messageOf(page, "Colour by"), /needs one unbranched line/);
  assert.match(await shownCommand(page), /--color-by level/);
  await assertSameAsCommand(page);
});

pageTest("a Line gives the outline a width, on the stage and in a PNG", async (page) => {
  const look = { suggest: "on", fg: "red", bg: "white", "color-by": "copy" };
  await visit(page, { pattern: "sierpinski", depth: "2", size: "300x300", ...look });
  await open(page, "Labels, lines");
  await page.getByLabel("Outline only").click();
  await settled(page);
  assert.match(await shownCommand(page), /--outline --line 1px/);
  assert.equal(await page.locator("#line").getAttribute("placeholder"), "1px");
  await type(page, "Line", "6px");
  const colors = await stageColors(page);
  assert.ok(colors["255,0,0"] > 0.02 && colors["255,255,255"] > 0.6);
  assert.match(await shownCommand(page), /--outline --line 6px --fg red/);
  await assertSameAsCommand(page);
});

pageTest("a scroll or a drag leaves the preview, and moves the picture", async (page) => {
  const drag = async () => {
    await page.mouse.down();
    await page.mouse.move(200, 200, { steps: 3 });
    await page.mouse.up();
  };
  for (const gesture of [() => page.mouse.wheel(0, -300), drag]) {
    await visit(page, { pattern: "carpet", view: "6:0,0,243,243", preview: "on" });
    const before = await shownCommand(page);
    await page.mouse.move(300, 300);
    await gesture();
    await page.locator("#sample").waitFor({ state: "hidden" });
    await settled(page);
    assert.notEqual(await shownCommand(page), before);
  }
});

pageTest("what only the download has is named while the preview is closed", async (page) => {
  const unseen = page.locator("#unseen");
  await visit(page, { pattern: "carpet", depth: "2", heading: "A", label: "b", preview: "on" });
  assert.ok(!(await unseen.isVisible()));
  await page.getByRole("button", { name: "Preview" }).click();
  assert.match(await unseen.innerText(), /because of “Heading” and “Caption”/);
  assert.ok(await unseen.isVisible());

  /** @type {[Form, string][]} */
  const cases = [
    [{ hairline: "on", format: "svg" }, "Hairline, to cut"],
    [{ outline: "on", format: "svg" }, "Outline only"],
    [{ depth: "0..2" }, "Sheet of depths"],
    [{ size: "300x200" }, "Size"],
    [{ format: "dxf" }, "Format"],
    [{ line: "2px" }, "Line"],
    [{ view: "2:0,0,3,3", scope: "whole" }, "Save"],
  ];
  for (const [form, label] of cases) {
    await visit(page, { pattern: "carpet", depth: "2", ...form });
    assert.ok((await unseen.innerText()).includes(`because of “${label}”:`), label);
  }
  await visit(page, { pattern: "carpet", suggest: "on", view: "2:0,0,3,3", grid: "on" });
  assert.ok(!(await unseen.isVisible()));
});

/** The preview's proportions, and how much ink it has. @param {import("./support.js").Page} page */
async function lookOfPreview(page) {
  const { width, height } = (await page.locator("#sample img").boundingBox()) ?? assert.fail();
  const ink = (await previewReds(page, 500)).reduce((sum, red) => sum + 255 - red, 0);
  return { shape: width / height, ink };
}

pageTest("a colouring sheet is the same sheet as a PDF", async (page) => {
  await visit(page);
  await open(page, "Labels, lines");
  await toggle(page, "Outline only");
  await type(page, "Heading", "Colour me");
  const [command, asPng] = [await shownCommand(page), await lookOfPreview(page)];
  assert.match(command, /--outline --heading 'Colour me' --line 4px --width 2048$/);
  await choose(page, "Format", "PDF");
  assert.equal(await shownCommand(page), command.replace(".png", ".pdf"));
  const asPdf = await lookOfPreview(page);
  assert.ok(Math.abs(asPdf.shape / asPng.shape - 1) < 0.005, `${asPdf.shape}, ${asPng.shape}`);
  assert.ok(Math.abs(asPdf.ink / asPng.ink - 1) < 0.1, `${asPdf.ink}, ${asPng.ink}`);

  await open(page, "Page and file");
  await type(page, "Size", "A4");
  assert.match(await shownCommand(page), /--heading 'Colour me' --line 1.5px/);
  assert.deepEqual(await messages(page), []);
  await assertSameAsCommand(page);
});

pageTest("cell labels and a key are folded away, and need nothing else", async (page) => {
  await visit(page);
  assert.ok(!(await page.locator("#cell-label").isVisible()));
  await open(page, "Labels, lines");
  for (const [pattern, label, text, option] of [
    ["carpet", "Cell label", "{x},{y}", "--cell-label"],
    ["hilbert", "Cell label", "{order}", "--cell-label"],
    ["pascal-3", "Key", "{cells} cells", "--legend"],
  ]) {
    await pick(page, pattern);
    await type(page, label, text);
    assert.deepEqual(await messages(page), [], text);
    assert.ok((await shownCommand(page)).includes(`${option} '${text}'`));
    assert.deepEqual((await previewed(page)).bytes, await assertSameAsCommand(page));
    await type(page, label, "");
  }
});

pageTest("a fill waits for an outline, and then paints the cells beneath it", async (page) => {
  await visit(page, { pattern: "sierpinski", suggest: "on", depth: "2" });
  await open(page, "Labels, lines");
  await type(page, "Fill", "lime");
  assert.match(await messageOf(page, "Fill"), /means nothing without Outline only/);
  await toggle(page, "Outline only");
  assert.deepEqual(await messages(page), []);
  assert.ok((await stageColors(page))["0,255,0"] > 0.1);
  await assertSameAsCommand(page);
});

pageTest("a wrong field leaves the page's choices in the others", async (page) => {
  await visit(page);
  await type(page, "Depth", "abc");
  assert.equal(await page.locator("#bg").getAttribute("placeholder"), "#fdf6ec");
});

pageTest(
  "a zoomed view with a label is the command's, and the toolbar is in sight",
  async (page) => {
    await visit(page, { pattern: "carpet", suggest: "on", label: "n", size: "400x400" });
    assert.ok(Object.keys(await stageColors(page)).length > 5);
    const stage = (await page.locator("#stage").boundingBox()) ?? assert.fail();
    const { y, height } = (await page.locator("#toolbar").boundingBox()) ?? assert.fail();
    assert.ok(height > 0 && y >= stage.y + stage.height && y + height <= 700);

    await page.getByRole("button", { name: "Zoom in" }).click();
    await settled(page);
    assert.match(await shownCommand(page), /--crop/);
    await assertSameAsCommand(page);
    await page.getByRole("button", { name: "Show all" }).click();
    assert.doesNotMatch(await shownCommand(page), /--crop/);
  },
);

pageTest("ticking one animation unticks the other", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2", size: "90x90", zoom: "on" });
  await open(page, "Animation");
  for (const [label, key] of [
    ["Animate depths", "animate"],
    ["Endless zoom", "zoom"],
  ]) {
    await toggle(page, label);
    const ticked = await page
      .locator("input:checked")
      .evaluateAll((all) => all.map(({ id }) => id));
    assert.deepEqual(ticked, [key]);
    assert.deepEqual(await messages(page), []);
    assert.ok((await shownCommand(page)).includes(`--${key}`));
  }
});
