// Driving the page as a person would, and running the real command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PAGE } from "./browser.js";
import { engineName, startEngine } from "./engines/index.js";
import { colorShares } from "./probes.js";

/** @typedef {import("playwright-core").Page} Page */

const engine = await startEngine();
const scratch = mkdtempSync(join(tmpdir(), "playground-"));
after(async () => {
  await engine.stop();
  rmSync(scratch, { recursive: true });
});

const built = fileURLToPath(new URL("../../target/debug", import.meta.url));
const env = { ...process.env, PATH: built + delimiter + process.env.PATH };

const DESKTOP = { width: 1000, height: 700 };

/** The options of a test that needs what only Chromium offers. */
export const CHROMIUM_ONLY = {
  skip: engineName !== "chromium" && "only Chromium can emulate this",
};

/**
 * A test on a fresh page, which must log no error and ask nothing of any host.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {Partial<import("./engines/index.js").Device>} [device]
 */
export function pageTest(name, body, { viewport = DESKTOP, ...emulated } = {}) {
  test(name, Object.keys(emulated).length > 0 ? CHROMIUM_ONLY : {}, async (t) => {
    const tab = await engine.openTab({ viewport, ...emulated });
    t.after(tab.close);
    await body(tab.page);
    assert.deepEqual(await tab.faults(), []);
  });
}

/** @param {Page} page @param {Form | string} [form] Or the text after the #. */
export async function visit(page, form = "") {
  await page.goto("about:blank");
  await page.goto(`${PAGE}#${typeof form === "string" ? form : new URLSearchParams(form)}`);
  await settled(page);
}

/** @param {Page} page */
export async function settled(page) {
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
}

/** @param {Page} page @param {string} label @param {string} text */
export async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await settled(page);
}

/** @param {Page} page @param {string} field @param {string} label */
export async function choose(page, field, label) {
  await page.getByLabel(field, { exact: true }).selectOption({ label });
  await settled(page);
}

/** Clicks a thumbnail. @param {Page} page @param {string} name */
export async function pick(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

/** Opens a group of fields, if it is closed. @param {Page} page @param {string} hasText */
export async function open(page, hasText) {
  for (const summary of await page.locator("details:not([open]) summary", { hasText }).all())
    await summary.click();
}

/** @param {Page} page */
export const messages = (page) => page.locator(".error, .warning, .note").allTextContents();

/** The message about a field, which must be in sight. @param {Page} page @param {string} label */
export async function messageOf(page, label) {
  const id = await page.getByLabel(label, { exact: true }).getAttribute("aria-describedby");
  const message = page.locator(`#${id}`);
  assert.ok(await isInSight(message), label);
  return message.innerText();
}

/** Whether nothing hides an element's top or bottom. @param {import("playwright-core").Locator} locator */
export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
    return hits.every((hit) => element.contains(hit));
  });
}

/** Where each control lies, as does the picture. @param {Page} page */
export function layoutOf(page) {
  return page
    .locator("#controls :is(input, select, textarea, button, summary), #toolbar button, #stage")
    .evaluateAll((controls) =>
      controls
        .filter((one) => one.checkVisibility())
        .map((one) => JSON.stringify(one.getBoundingClientRect())),
    );
}

/** Clicks a switch. @param {Page} page @param {string} label */
export async function toggle(page, label) {
  await page.getByLabel(label, { exact: true }).click();
  await settled(page);
}

/** @param {Page} page */
export const stageColors = (page) => page.evaluate(colorShares);

/**
 * Checks that a stage of red on blue shows both.
 * @param {Record<string, number>} shares
 * @param {string} what
 */
export function assertShowsDetail(shares, what) {
  // The grid is grey, and a pixel with some ink is between red and blue.
  const inked = Object.entries(shares).filter(([color]) => /^[1-9]\d*,0,/.test(color));
  const ink = inked.reduce((sum, [, share]) => sum + share, 0);
  const holes = shares["0,0,255"];
  assert.ok(ink > 0.003 && holes > 0.003, `${what}: ${ink}, ${holes}`);
}

/** @param {Page} page @param {"command" | "batch job" | "link"} what */
export async function copied(page, what) {
  await page.getByRole("button", { name: `Copy ${what}` }).click();
  await page.getByText(`Copied the ${what}`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** @param {Page} page */
export const shownCommand = (page) => page.locator("#command").innerText();

/** @param {Page} page */
export const stagePixels = (page) =>
  page.locator("#stage").evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());

/** @param {Page} page @param {() => Promise<void>} [ask] What asks for the file. */
export async function download(page, ask = () => page.locator("#download").click()) {
  const [file] = await Promise.all([page.waitForEvent("download"), ask()]);
  return { name: file.suggestedFilename(), bytes: await buffer(await file.createReadStream()) };
}

/** The file that a line of shell makes. @param {string} line @param {string} name @param {string} [input] */
export function madeBy(line, name, input) {
  const cwd = mkdtempSync(join(scratch, "run-"));
  execFileSync("sh", ["-c", line], { cwd, env, input, stdio: "pipe" });
  return readFileSync(join(cwd, name));
}

/** Downloads, and checks that the copied command makes the same bytes. @param {Page} page */
export async function assertSameAsCommand(page) {
  const { name, bytes } = await download(page);
  const command = await copied(page, "command");
  assert.ok(bytes.equals(madeBy(command, name)), command);
  return bytes;
}
