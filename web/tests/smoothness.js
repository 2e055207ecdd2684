// How often the page paints while a key is held or a pointer drags, for this page and for any others
// that are named. Not a test: rates depend on the machine's load.

import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PAGE, launch } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const GESTURE_MS = 3000;
/** A keyboard repeats about 30 times a second, and a mouse reports at least 60 times. */
const KEY_MS = 33;
const POINTER_MS = 16;

/** The largest mask, with holes in no order that would make it cheap. */
const MASK = Array.from({ length: 64 }, (_, y) =>
  Array.from({ length: 64 }, (_, x) => Number((x * x + 3 * y * y + x * y) % 7 > 1)).join(""),
).join("/");

/** Takes steps at a steady pace, whether or not the page keeps up. @param {number} ms @param {(share: number) => Promise<void>} step */
async function repeat(ms, step) {
  const start = performance.now();
  const steps = [];
  for (let share = 0; share < 1; share = (performance.now() - start) / GESTURE_MS) {
    steps.push(step(share));
    await sleep(ms);
  }
  await Promise.all(steps);
}

/** @param {string} key @returns {(page: Page) => Promise<void>} */
const holding = (key) => (page) => repeat(KEY_MS, () => page.keyboard.down(key));

/** Drags in a spiral, which crosses new cells all the way. @param {string} selector @returns {(page: Page) => Promise<void>} */
const dragging = (selector) => async (page) => {
  const box = await page.locator(selector).boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  /** @param {number} share */
  const move = (share) => {
    const [reach, angle] = [0.1 + 0.35 * share, 20 * share];
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((side) => 0.5 + reach * side);
    return page.mouse.move(box.x + x * box.width, box.y + y * box.height);
  };
  await move(0);
  await page.mouse.down();
  await repeat(POINTER_MS, move);
};

/** @type {[string, Form, (page: Page) => Promise<void>][]} */
const GESTURES = [
  ["+ held on carpet", { pattern: "carpet" }, holding("+")],
  ["+ held on the mask", { pattern: MASK }, holding("+")],
  ["an arrow held on the mask", { pattern: MASK, view: "3:0,0,400,400" }, holding("ArrowRight")],
  [
    "a drag on the mask's picture",
    { pattern: MASK, view: "3:900,900,400,400" },
    dragging("#stage"),
  ],
  ["a drag on the mask's grid", { pattern: MASK }, dragging("#mask")],
];

/** Runs in the page. Notes the time of each frame that the browser paints. */
function watchFrames() {
  /** @type {number[]} */
  const times = [];
  Object.assign(window, { times });
  (function note() {
    times.push(performance.now());
    requestAnimationFrame(note);
  })();
}

const browser = await launch();

/** @param {URL} url @param {Form} form @param {(page: Page) => Promise<void>} gesture */
async function paintsASecond(url, form, gesture) {
  const page = await browser.newPage({ viewport: { width: 1340, height: 830 } });
  await page.goto(`${url.href}#${new URLSearchParams({ ...form, suggest: "on" })}`);
  await page.getByText("Draw a mask").click();
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
  // The thumbnails are drawn after the first picture.
  await sleep(1000);
  await page.evaluate(watchFrames);
  await gesture(page);
  /** @type {number[]} */
  const times = await page.evaluate(() => [...Reflect.get(window, "times"), performance.now()]);
  await page.close();
  return (1000 * (times.length - 2)) / (times[times.length - 1] - times[0]);
}

const urls = [PAGE, ...process.argv.slice(2).map((path) => pathToFileURL(path))];
for (const [name, form, gesture] of GESTURES) {
  const rates = [];
  for (const url of urls) rates.push((await paintsASecond(url, form, gesture)).toFixed(0));
  console.log(`${name}: ${rates.join(", ")} paints a second (target 30)`);
}
await browser.close();
