import assert from "node:assert/strict";
import {
  assertSameAsCommand,
  copied,
  madeBy,
  pageTest,
  settled,
  shownCommand,
  stagePixels,
  type,
  visit,
} from "./support.js";

/** The depth and the window in the command. @param {import("./support.js").Page} page */
async function viewOf(page) {
  await settled(page);
  const command = await shownCommand(page);
  const [, depth, window] = / (\d+) \S+ --crop (\S+)/.exec(command) ?? assert.fail(command);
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
    for (let press = 0; press < 8; press += 1) await page.locator("#stage").press("+");
    const { width } = await viewOf(page);
    assert.ok(width >= 100n && width <= 600n, `${pattern}: ${width} cells`);
    await page.keyboard.press("0");
    assert.doesNotMatch(await shownCommand(page), /--crop/);
  }
});

pageTest("a fixed depth keeps the place", async (page) => {
  await visit(page, { pattern: "carpet", view: "6:243,0,243,243" });
  await type(page, "Depth", "3");
  assert.equal((await viewOf(page)).window, "9,0,9,9");
  await type(page, "Depth", "");
  assert.equal((await viewOf(page)).depth, 6);
});

pageTest(
  "a pinch zooms at phone width",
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
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true },
);

pageTest("a shared address, a reload and Back keep the state", async (page) => {
  await visit(page);
  const state = async () => (
    await settled(page),
    [await shownCommand(page), await stagePixels(page)]
  );
  await page.getByRole("button", { name: "sierpinski" }).click();
  await page.waitForURL(/sierpinski/);
  const whole = await state();
  await page.getByRole("button", { name: "Zoom in" }).click();
  await page.waitForURL(/view=/);
  const zoomed = await state();
  assert.notDeepEqual(zoomed, whole);
  const link = await copied(page, "link");
  await page.reload();
  assert.deepEqual(await state(), zoomed);
  await page.goBack();
  assert.deepEqual(await state(), whole);
  await visit(page, new URL(link).hash.slice(1));
  assert.deepEqual(await state(), zoomed);
});

pageTest("every thumbnail gives a picture", async (page) => {
  await visit(page);
  for (const thumbnail of await page.locator("#gallery button").all()) {
    await page.getByLabel("Colour by").selectOption("level");
    await thumbnail.click();
    await settled(page);
    assert.deepEqual(await page.locator(".error, .warning").allInnerTexts(), []);
  }
});
