import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGE, launch } from "./browser.js";
import {
  CHROMIUM_ONLY,
  choose,
  isInSight,
  layoutOf,
  messageOf,
  messages,
  open,
  pageTest,
  settled,
  shownCommand,
  stageColors,
  stagePixels,
  type,
  visit,
} from "./support.js";

pageTest(
  "a wrong value gets the page's words about its field, in sight on a phone, and the picture stays",
  async (page) => {
    await visit(page, { pattern: "carpet" });
    for (const group of ["Draw a mask", "Labels, lines", "Page and file"]) await open(page, group);
    const picture = await stagePixels(page);
    /** @type {[string, string, RegExp][]} */
    const cases = [
      ["Foreground", "bleu", /^Foreground: 'bleu' is not a colour\.\s+Did you mean 'blue'/],
      ["Foreground", "f00", /write "#f00"\.$/],
      ["Foreground", "none", /use Invert with Background “none”\.$/],
      ["Depth", "41", /deepest carpet is 40/],
      ["Depth", "abc", /Give a depth such as/],
      ["Size", "A9", /unknown paper size/],
      ["Caption", "한", /has no .*In the command, use --font/s],
      ["Line", "0", /not above zero/],
      ["Name, mask or rule set", "1->10/011", /row/],
    ];
    for (const [label, text, expected] of cases) {
      const before = await page.getByLabel(label, { exact: true }).inputValue();
      await type(page, label, text);
      const message = await messageOf(page, label);
      assert.match(message, expected);
      assert.doesNotMatch(message.replace(/In the command, .*/s, ""), /--|\(\)|shell/);
      assert.equal(await stagePixels(page), picture);
      await type(page, label, before);
      assert.deepEqual(await messages(page), []);
    }
  },
  { viewport: { width: 360, height: 740 } },
);

pageTest("a value that makes another field wrong names that field", async (page) => {
  await visit(page, { pattern: "carpet", depth: "3", highlight: "9,9,9,9" });
  await type(page, "Depth", "2");
  assert.match(await messageOf(page, "Highlight"), /^Highlight/);
  await type(page, "Depth", "3");
  assert.deepEqual(await messages(page), []);
});

pageTest("with a wrong colour, the view still follows, in the last good one", async (page) => {
  await visit(page, { pattern: "carpet", fg: "red", view: "6:0,0,81,81" });
  await type(page, "Foreground", "rde");
  await page.getByRole("button", { name: "Show all" }).click();
  await page.setViewportSize({ width: 800, height: 700 });
  await page.waitForFunction(() => document.querySelector("canvas")?.width === 400);
  await settled(page);
  const picture = await stagePixels(page);
  assert.ok((await stageColors(page))["255,0,0"] > 0);
  await visit(page, { pattern: "carpet", fg: "red" });
  assert.equal(await stagePixels(page), picture);
});

test("without WebAssembly, the page says so", CHROMIUM_ONLY, async (t) => {
  const browser = await launch(["--js-flags=--jitless"]);
  t.after(() => browser.close());
  const page = await browser.newPage();
  await Promise.all([page.waitForEvent("pageerror"), page.goto(PAGE.href)]);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  assert.match(await page.locator("#notices").innerText(), /WebAssembly/);
});

pageTest("a damaged or enormous address gets a message and a picture", async (page) => {
  for (const address of [
    "%E0%A4%A",
    "pattern=carpet&allow-huge=on",
    "pattern=carpet&view=7:1,2",
    "pattern=carpet&view=4294967295:18446744073709551615,0,18446744073709551615,0",
    "pattern=carpet&depth=0..4000000000",
    "pattern=carpet&size=900000x900000",
    "pattern=carpet&depth=10&format=txt",
    "pattern=carpet&format=exe",
    "pattern=mask.txt",
    "pattern=--help",
    `pattern=${"1".repeat(100_000)}`,
  ]) {
    await visit(page, address);
    assert.ok(await page.locator(".error").first().isVisible(), address.slice(0, 80));
    assert.match(await page.locator("#whereabouts").innerText(), /^depth/);
  }
});

pageTest("text from the address stays text", async (page) => {
  const markup = "<img id=intruder src=x>";
  for (const key of ["pattern", "fg", "title"]) {
    await visit(page, { pattern: "carpet", [key]: markup });
    assert.equal(await page.locator("#intruder").count(), 0);
    assert.ok((await page.locator("body").innerText()).includes("<img"), key);
  }
});

pageTest("every control has a label", async (page) => {
  await visit(page);
  const unlabelled = await page
    .locator("input, select, textarea, button")
    .evaluateAll(
      (/** @type {HTMLInputElement[]} */ controls) =>
        controls.filter(
          (control) =>
            !control.labels?.length &&
            !control.ariaLabel &&
            !(control.type === "button" && control.textContent),
        ).length,
    );
  assert.equal(unlabelled, 0);
});

pageTest("a compressed file far past the limit is refused before it is made", async (page) => {
  /** @type {Form[]} */
  const forms = [
    { size: "150000x150000" },
    { zoom: "on", frames: "9000", size: "2000x2000", format: "gif" },
    { zoom: "on", frames: "1000", size: "4k" },
  ];
  for (const form of forms) {
    await visit(page, { pattern: "carpet", suggest: "on", ...form });
    assert.match(await page.locator(".error").innerText(), /256 MiB/);
    assert.match(await shownCommand(page), /^fractal-export/);
    assert.ok(await page.locator("#download").isDisabled());
  }
});

pageTest("hints are sentences about what the page has", async (page) => {
  /** @type {[Form, string][]} */
  const cases = [
    [{ depth: "14", format: "txt" }, "Use a smaller depth, or a zoomed view."],
    [{ depth: "20", format: "dxf" }, "Use a smaller depth, or a zoomed view."],
    [{ fit: "cover" }, "Give Size."],
    [{ size: "90x90", margin: "50px" }, "Use a larger size, or a smaller Margin."],
    [{ size: "90x90", label: "x".repeat(99) }, "Use a larger size, or less text."],
    [{ depth: "6", "cell-label": "x" }, "Use a smaller depth, or a zoomed view."],
    [{ depth: "2", view: "2:3,3,3,3" }, "Move the window of a zoomed view."],
  ];
  for (const [form, hint] of cases) {
    await visit(page, { pattern: "carpet", ...form });
    assert.equal(await page.locator(":is(.error, .warning) span").innerText(), hint);
  }
  await visit(page, { pattern: "carpet", fg: "red" });
  await type(page, "Background", "red");
  assert.match(
    await messageOf(page, "Background"),
    /blank.*Give another Foreground or Background/s,
  );
});

pageTest("no control moves when a message comes or goes", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2", fg: "currentColor", format: "svg" });
  for (const group of ["Draw a mask", "Labels, lines", "Page and file"]) await open(page, group);
  await page.getByLabel("Format").hover();
  const layout = await layoutOf(page);
  for (const [label, count] of /** @type {const} */ ([
    ["PNG", 1],
    ["SVG", 0],
  ])) {
    await choose(page, "Format", label);
    assert.equal(await page.locator("#fg-message").count(), count);
    assert.deepEqual(await layoutOf(page), layout, label);
  }
});

pageTest("Download and a message's first words lead to the field that is wrong", async (page) => {
  for (const button of ["#download", "#size-message button"]) {
    await visit(page, { pattern: "carpet", size: "big" });
    assert.match(await messageOf(page, "Size"), /'big'/);
    await page.locator(button).click({ force: true });
    await page.waitForFunction(() => document.activeElement?.id === "size");
    assert.ok(await isInSight(page.locator("#size")));
  }
});

pageTest("a mistake in a closed group stays in sight, and the rest still works", async (page) => {
  await visit(page, { pattern: "carpet" });
  await open(page, "Draw a mask");
  await type(page, "Name, mask or rule set", "1 -> 10/011");
  await page.locator("summary", { hasText: "Draw a mask" }).click();
  await type(page, "Depth", "2");
  assert.match(await messageOf(page, "Name, mask or rule set"), /row 2/);
  assert.equal(await page.locator("#whereabouts").innerText(), "depth 2");
});

pageTest("a typo in any field leaves the view, and mending it brings all back", async (page) => {
  await visit(page, { pattern: "carpet", suggest: "on", view: "9:6000,6000,600,600" });
  for (const group of ["Draw a mask", "Labels, lines", "Page and file"]) await open(page, group);
  const [picture, command] = [await stagePixels(page), await shownCommand(page)];
  for (const [label, text] of [
    ["Name, mask or rule set", "carpte!"],
    ["Depth", "99"],
    ["Depth", "x"],
    ["Line", "x"],
    ["Palette", "x"],
    ["Size", "x"],
  ]) {
    const before = await page.getByLabel(label, { exact: true }).inputValue();
    await type(page, label, text);
    assert.ok(await messageOf(page, label));
    assert.ok((await stagePixels(page)) === picture, label);
    await type(page, label, before);
    assert.equal(await shownCommand(page), command, label);
  }
});

pageTest("a command that would fail is not offered", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2", bg: "none" });
  await choose(page, "Format", "JPG");
  assert.doesNotMatch(await shownCommand(page), /fractal-export/);
  for (const name of ["Copy command", "Copy batch job"])
    assert.ok(await page.getByRole("button", { name }).isDisabled());
  await choose(page, "Format", "PNG");
  assert.match(await shownCommand(page), /--bg none/);
});

pageTest("a damaged view names the way out, which works", async (page) => {
  for (const view of ["7:1,2", "2:5,5,9,9", "50:0,0,1,1", "3:0,0,0,0"]) {
    await visit(page, { pattern: "carpet", view });
    assert.match((await messages(page)).join(), /view in the address.*Show all/, view);
    await page.getByRole("button", { name: "Show all" }).click();
    await settled(page);
    assert.deepEqual(await messages(page), [], view);
  }
});
