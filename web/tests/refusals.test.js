import assert from "node:assert/strict";
import { pageTest, refusalOf, stagePixels, type, visit } from "./support.js";

pageTest(
  "a wrong value gets the command's message by its field, and the picture stays",
  async (page) => {
    await visit(page, { pattern: "carpet" });
    await page.getByText("Draw a mask").click();
    await page.getByText("Page and more").click();
    const picture = await stagePixels(page);
    for (const [label, text, ...words] of [
      ["Foreground", "bleu", "carpet", "3", "a.png", "--fg", "bleu"],
      ["Depth", "41", "carpet", "41", "a.png"],
      ["Depth", "2.5", "carpet", "2.5", "a.png"],
      ["Size", "A9", "carpet", "3", "a.png", "--size", "A9"],
      ["Name, mask or rule set", "1->10/0", "1->10/0", "3", "a.png"],
    ]) {
      const field = page.getByLabel(label, { exact: true });
      const before = await field.inputValue();
      await type(page, label, text);
      const message = await page
        .locator(`#${await field.getAttribute("aria-describedby")}`)
        .innerText();
      assert.equal(message.split("\n")[0], refusalOf(...words));
      assert.equal(await stagePixels(page), picture);
      await type(page, label, before);
      assert.equal(await page.locator(".error").count(), 0);
    }
  },
);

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
