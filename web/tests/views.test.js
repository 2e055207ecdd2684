import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertSameAsCommand,
  copied,
  isInSight,
  madeBy,
  pageTest,
  settled,
  shownCommand,
  stageColors,
  type,
  visit,
} from "./support.js";

/** The depth and the window of the stage, as the link has them. @param {import("./support.js").Page} page */
async function viewOf(page) {
  await settled(page);
  const link = await copied(page, "link");
  const [, depth, window] = /view=(\d+):([\d,]+)/.exec(link) ?? assert.fail(link);
  const [x, y, width, height] = window.split(",").map(BigInt);
  return { depth: Number(depth), window, x, y, width, height };
}

pageTest("scrolling reaches single cells of carpet 40, exactly", async (page) => {
  await visit(page, { pattern: "carpet", view: "6:600,0,129,129", format: "txt" });
  await page.locator("#stage").focus();
  for (let turn = 0; turn < 4; turn += 1) {
    await page.locator("#stage").hover();
    await page.mouse.wheel(0, -5000);
    await settled(page);
  }
  const deepest = await viewOf(page);
  assert.equal(deepest.depth, 40);
  assert.ok(deepest.x > 2n ** 53n && deepest.width < 20n);
  await assertSameAsCommand(page);

  const corner = 2n * 3n ** 39n;
  await visit(page, { pattern: "carpet", view: `40:${corner},0,9,9`, format: "txt" });
  assert.deepEqual(
    await assertSameAsCommand(page),
    madeBy("fractal-export carpet 2 a.txt", "a.txt"),
  );
  await page.locator("#stage").hover({ position: { x: 300, y: 300 } });
  await page.mouse.down();
  await page.mouse.move(20 + 300 - 67, 20 + 300);
  await page.mouse.up();
  assert.equal((await viewOf(page)).x, corner + 1n);
});

pageTest("the depth follows the keys' zoom, with about a pixel a cell", async (page) => {
  for (const pattern of ["carpet", "triangle", "sierpinski", "hilbert", "cantor", "110/011"]) {
    await visit(page, { pattern });
    for (let press = 0; press < 8; press += 1) await page.keyboard.press("+");
    const { width } = await viewOf(page);
    assert.ok(width >= 100n && width <= 602n, `${pattern}: ${width} cells`);
    await page.keyboard.press("0");
    assert.doesNotMatch(await shownCommand(page), /--crop/);
  }
});

pageTest("a fixed depth keeps the place", async (page) => {
  await visit(page, { pattern: "carpet", view: "6:243,0,243,243" });
  await type(page, "Depth", "3");
  assert.match(await shownCommand(page), /carpet 3 .* --crop 9,0,9,9/);
  await type(page, "Depth", "");
  assert.equal((await viewOf(page)).depth, 6);
});

pageTest(
  "a pinch zooms at phone width, where the depth can still be read",
  async (page) => {
    await visit(page);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const session = await page.context().newCDPSession(page);
    const fingers = (/** @type {number} */ gap) => [
      { id: 0, x: 120 - gap, y: 100 },
      { id: 1, x: 120 + gap, y: 100 },
    ];
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: fingers(20),
    });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForURL(/view=6:/);

    await visit(page, { pattern: "carpet", view: "40:0,0,81,81" });
    const readout = page.locator("#whereabouts");
    assert.ok(await readout.evaluate((text) => text.scrollWidth <= text.clientWidth));
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true },
);

pageTest("a shared address, a reload and Back keep the state", async (page) => {
  await visit(page);
  const state = () => settled(page).then(() => shownCommand(page));
  await page.getByRole("button", { name: "sierpinski" }).click();
  await page.waitForURL(/sierpinski/);
  const whole = await state();
  await page.getByRole("button", { name: "Zoom in" }).click();
  const zoomed = await state();
  assert.notDeepEqual(zoomed, whole);
  const link = await copied(page, "link");
  await page.waitForURL(link);
  await page.reload();
  assert.deepEqual(await state(), zoomed);
  await page.goBack();
  assert.deepEqual(await state(), whole);
  await visit(page, new URL(link).hash.slice(1));
  assert.deepEqual(await state(), zoomed);
});

pageTest(
  "the wheel keeps its aim while the picture is narrower than the stage",
  async (page) => {
    await visit(page, { pattern: "carpet" });
    const box = (await page.locator("#stage").boundingBox()) ?? assert.fail();
    // The top left corner of the large hole.
    const [x, y] = [box.width / 2 - box.height / 6, box.height / 3];
    await page.mouse.move(box.x + x, box.y + y);
    for (let notch = 0; notch < 9; notch += 1) await page.mouse.wheel(0, -100);
    const view = await viewOf(page);
    const corner = 3 ** (view.depth - 1);
    const down = ((corner - Number(view.y)) / Number(view.height)) * box.height;
    const across = ((corner - Number(view.x)) / Number(view.width)) * box.width;
    // The pointer lies on a whole pixel, and that error is magnified twelve times.
    assert.ok(Math.hypot(across - x, down - y) < 15, `${[across, down]} for ${[x, y]}`);
  },
  { viewport: { width: 1920, height: 1080 } },
);

pageTest("a drag leaves the picture where it was let go", async (page) => {
  await visit(page, { pattern: "carpet", view: "40:0,0,9,9", fg: "red" });
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(270, 280);
  const held = await sleep(500).then(() => stageColors(page));
  await page.mouse.up();
  await settled(page);
  assert.ok(Math.abs((await stageColors(page))["255,255,255"] - held["255,255,255"]) < 0.005);
});

pageTest("the keys work before a click, and zoom toward detail", async (page) => {
  await visit(page);
  for (let press = 0; press < 3; press += 1) {
    await page.keyboard.press("+");
    await settled(page);
  }
  assert.ok((await viewOf(page)).depth > 5);
  assert.ok(Math.max(...Object.values(await stageColors(page))) < 0.6);
});

pageTest("a link with a typed depth opens the same window on a phone", async (page) => {
  await visit(page, { pattern: "carpet", view: "6:250,30,200,100" });
  await type(page, "Depth", "4");
  const [command, link] = [await shownCommand(page), await copied(page, "link")];
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, new URL(link).hash.slice(1));
  assert.equal(await shownCommand(page), command);
});

pageTest("the address has the zoom before the view comes to rest", async (page) => {
  await visit(page, { pattern: "carpet", view: "6:0,0,243,243" });
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(100, 300);
  await page.waitForURL(/view=6:[1-9]/);
});

pageTest(
  "on a small phone held sideways, the toolbar fits and its buttons suit a finger",
  async (page) => {
    await visit(page);
    const scene = (await page.locator("#scene").boundingBox()) ?? assert.fail();
    for (const button of await page.locator("#toolbar button").all()) {
      const { x, y, width, height } = (await button.boundingBox()) ?? assert.fail();
      assert.ok(width >= 44 && height >= 44 && x + width <= scene.width && y + height <= 320);
    }
  },
  { viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true },
);

pageTest("inside a hole, the stage says so and offers the way out", async (page) => {
  await visit(page, { pattern: "t-square", view: "9:1000,1000,40,40" });
  assert.match(await page.locator("#notices").innerText(), /inside a solid part/);

  await visit(page, { pattern: "carpet", suggest: "on" });
  await page.locator("#stage").hover();
  await page.mouse.wheel(0, -2000);
  await settled(page);
  assert.match(await page.locator("#notices").innerText(), /inside a hole/);
  await page.getByRole("button", { name: "Zoom out to the pattern" }).click();
  await settled(page);
  assert.equal(await page.locator("#notices").innerText(), "");
  assert.ok(Math.max(...Object.values(await stageColors(page))) < 0.9);
});

pageTest("the wheel takes the keys from a field", async (page) => {
  await visit(page, { pattern: "carpet" });
  await page.getByLabel("Foreground", { exact: true }).focus();
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, -300);
  await page.waitForURL(/view=/);
  await page.keyboard.press("0");
  assert.doesNotMatch(await shownCommand(page), /--crop|--fg/);
});

pageTest("the stage tells of a hole while the wheel still turns", async (page) => {
  await visit(page, { pattern: "carpet" });
  await page.locator("#stage").hover();
  // While the button is down, the move does not end.
  await page.mouse.down();
  for (let turn = 0; turn < 60 && !(await page.locator("#flat").isVisible()); turn += 1) {
    await page.mouse.wheel(0, -100);
  }
  assert.match(await page.locator("#notices").innerText(), /inside a hole/);
  assert.equal(await page.locator("#stage").getAttribute("aria-busy"), "true");
});

pageTest("a zoomed picture fills the stage after the window is resized", async (page) => {
  await visit(page, { pattern: "carpet" });
  for (let press = 0; press < 4; press += 1) await page.keyboard.press("+");
  await settled(page);
  for (const size of [
    { width: 1400, height: 500 },
    { width: 800, height: 760 },
  ]) {
    const before = await page.locator("#stage").getAttribute("width");
    await page.setViewportSize(size);
    await page.locator(`#stage:not([width="${before}"])`).waitFor();
    await settled(page);
    const covered = Object.values(await stageColors(page)).reduce((sum, share) => sum + share);
    assert.ok(covered > 0.99, `${covered}`);
  }
});

pageTest(
  "a tiny window has the phone's layout, in which no control covers another",
  async (page) => {
    await visit(page);
    const [stage, panel] = [page.locator("#stage"), page.locator("#panel")];
    assert.ok(((await panel.boundingBox())?.y ?? 0) > ((await stage.boundingBox())?.height ?? 0));
    for (const button of await page.locator("#toolbar button, #download").all()) {
      assert.ok(await isInSight(button));
    }
  },
  { viewport: { width: 360, height: 330 }, hasTouch: true },
);

pageTest("every step of Back changes something", async (page) => {
  await visit(page, { pattern: "vicsek" });
  const first = await shownCommand(page);
  await page.getByRole("button", { name: "saltire" }).click();

  // The whole picture can go neither aside nor further out.
  for (const key of ["ArrowRight", "-"]) {
    await page.keyboard.press(key);
    await settled(page);
  }
  // This change is undone within one step.
  await page.evaluate(() => [1, 2].forEach(() => document.getElementById("grid")?.click()));
  await page.waitForURL(/saltire$/);
  await page.goBack();
  await page.waitForURL(/vicsek/);
  await settled(page);
  assert.equal(await shownCommand(page), first);
});
