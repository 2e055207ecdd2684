import assert from "node:assert/strict";
import {
  assertSameAsCommand,
  isInSight,
  madeBy,
  messageOf,
  open,
  pageTest,
  pick,
  settled,
  shownCommand,
  stagePixels,
  stageColors,
  type,
  visit,
} from "./support.js";

/** @typedef {import("./support.js").Page} Page */

/** @param {Page} page @param {number} row @param {number} column */
const cell = (page, row, column) =>
  page.getByLabel(`Row ${row}, column ${column}`, { exact: true });

/** @param {Page} page */
const gridOf = (page) =>
  page
    .locator("#mask button")
    .evaluateAll((cells) => cells.map((one) => Number(one.ariaPressed === "true")).join(""));

pageTest("a drawn mask is the one that is downloaded", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2", format: "txt" });
  await open(page, "Draw a mask");
  await cell(page, 2, 2).click();
  await cell(page, 1, 1).hover();
  await page.mouse.down();
  await cell(page, 1, 2).hover();
  await page.mouse.up();
  await cell(page, 3, 2).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await settled(page);
  assert.deepEqual(
    await assertSameAsCommand(page),
    madeBy("fractal-export 001/111/110 2 a.txt", "a.txt"),
  );
});

pageTest("a quick drag skips no cell", async (page) => {
  await visit(page, { pattern: "1111111/1111111" });
  await open(page, "Draw a mask");
  await cell(page, 1, 1).hover();
  await page.mouse.down();
  await cell(page, 1, 7).hover();
  await page.mouse.up();
  assert.equal(await page.locator("#pattern").inputValue(), "0000000/1111111");
});

pageTest("typing rules keeps the drawn mask, and the field stays put", async (page) => {
  await visit(page, { pattern: "101/010/101" });
  await open(page, "Draw a mask");
  const field = page.locator("#pattern");
  const box = await field.boundingBox();
  await field.selectText();
  await page.keyboard.type("1 -> 10/01; 0 -> 01/10");
  await settled(page);
  assert.deepEqual([await field.boundingBox(), await gridOf(page)], [box, "101010101"]);
  await cell(page, 1, 2).click();
  assert.equal(await field.inputValue(), "101/010/101");
});

pageTest("the grid and its fields agree, even when one is empty", async (page) => {
  await visit(page, { pattern: "00/00" });
  assert.equal(await gridOf(page), "0000");
  await open(page, "Draw a mask");
  await page.getByLabel("Columns").fill("");
  await page.getByLabel("Columns").blur();
  assert.equal(await page.getByLabel("Columns").inputValue(), "2");
});

pageTest("erasing the last cell by dragging does not move the grid", async (page) => {
  await visit(page, { pattern: "110/000/000" });
  await open(page, "Draw a mask");
  await cell(page, 1, 1).hover();
  const box = await page.locator("#mask").boundingBox();
  await page.mouse.down();
  await cell(page, 1, 2).hover();
  await page.locator("#pattern-message").waitFor();
  await settled(page);
  assert.deepEqual(await page.locator("#mask").boundingBox(), box);
});

pageTest("the grid follows Columns and Rows at once, and they stay put", async (page) => {
  await visit(page, { pattern: "101/010" });
  await open(page, "Draw a mask");
  await page.getByLabel("Columns").selectText();
  await page.keyboard.type("10");
  assert.equal(await gridOf(page), "1011111111" + "0101111111");

  const rows = page.getByLabel("Rows");
  await rows.hover();
  const box = (await rows.boundingBox()) ?? assert.fail();
  for (let click = 0; click < 3; click += 1) {
    await page.mouse.click(box.x + box.width - 16, box.y + box.height / 2 - 4);
  }
  assert.deepEqual([await rows.inputValue(), await rows.boundingBox()], ["5", box]);
});

pageTest("the start of a rule waits, and a mask with a turn is shown its rule", async (page) => {
  await visit(page, { pattern: "carpet" });
  await open(page, "Draw a mask");
  const picture = await stagePixels(page);
  const field = page.locator("#pattern");
  await field.selectText();
  for (const character of "1 ->") {
    await page.keyboard.type(character);
    await settled(page);
    assert.equal(await page.locator(".error, .warning").count(), 0);
    assert.match(await messageOf(page, "Name, mask or rule set"), /waits/);
    assert.ok((await stagePixels(page)) === picture);
  }
  await page.keyboard.type(" 10/11");
  assert.match(await shownCommand(page), /'1 -> 10\/11'/);

  await type(page, "Name, mask or rule set", "10/11+");
  assert.match(await messageOf(page, "Name, mask or rule set"), /“1 -> 1\.\/11\+”/);
});

pageTest("rules and masks that a click replaced can be brought back", async (page) => {
  await visit(page, { pattern: "carpet" });
  await open(page, "Draw a mask");
  await type(page, "Name, mask or rule set", "1 -> 1./11+");
  await cell(page, 1, 1).click();
  await cell(page, 1, 1).click();
  await cell(page, 1, 2).click();
  await pick(page, "vicsek");
  for (const pattern of ["001/101/111", "1 -> 1./11+", "001/101/111"]) {
    await page.getByRole("button", { name: "Restore my pattern" }).click();
    assert.equal(await page.locator("#pattern").inputValue(), pattern);
  }
});

pageTest("a drag on an empty mask paints the row under the pointer", async (page) => {
  await visit(page, { pattern: "000/000/000" });
  await open(page, "Draw a mask");
  await cell(page, 2, 1).hover();
  const box = (await page.locator("#mask").boundingBox()) ?? assert.fail();
  await page.mouse.down();
  await settled(page);
  assert.equal(await page.locator(".error").count(), 0);
  await page.mouse.move(box.x + box.width - 5, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await page.locator("#mask").boundingBox(), box);
  assert.equal(await page.locator("#pattern").inputValue(), "000/111/000");
});

pageTest("a mask that is typed at another pattern's depth is still a figure", async (page) => {
  await visit(page, { pattern: "hilbert", depth: "6", fg: "red", bg: "blue" });
  await open(page, "Draw a mask");
  await type(page, "Name, mask or rule set", "1001/0110/0100/1001");
  const colors = Object.keys(await stageColors(page));
  assert.ok(
    colors.some((color) => parseInt(color) > 150),
    colors.join(" "),
  );
});

pageTest("no key of a correct text gives an error", async (page) => {
  await visit(page, { pattern: "carpet", depth: "2" });
  await open(page, "Draw a mask");
  for (const text of ["1 -> 1+0/01~\n0 -> 01/10", "010/111/010:vicsek", "101\n010\n101"]) {
    await page.locator("#pattern").selectText();
    for (const character of text) {
      await page.keyboard.type(character);
      await settled(page);
      const typed = await page.locator("#pattern").inputValue();
      assert.deepEqual(await page.locator(".error").allInnerTexts(), [], typed);
    }
    assert.equal(await page.locator("#pattern-message").count(), 0, text);
  }
});

pageTest("unfinished text is an error once the field is left", async (page) => {
  await visit(page, { pattern: "carpet" });
  await open(page, "Draw a mask");
  await type(page, "Name, mask or rule set", "1 -> 10/0");
  await page.locator("#pattern").blur();
  await settled(page);
  assert.match(await page.locator("#pattern-message.error").innerText(), /row 2/);
});

pageTest("the grid follows a typed mask of one row, beneath a word on the signs", async (page) => {
  await visit(page, { pattern: "carpet" });
  await open(page, "Draw a mask");
  await page.locator("#pattern").selectText();
  await page.keyboard.type("10101");
  assert.equal(await gridOf(page), "10101");
  assert.ok(await isInSight(page.getByText("turns that copy")));
});
