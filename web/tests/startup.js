// The time to the first picture, for this page and for any others that are named. Not a test.

import { pathToFileURL } from "node:url";
import { PAGE, launch } from "./browser.js";

const RUNS = 15;

/** Runs in the page, where the readout gets its text with the first frame. */
function watchReadout() {
  new MutationObserver((_, observer) => {
    if (!document.getElementById("whereabouts")?.textContent) return;
    Object.assign(window, { firstPictureAt: performance.now() });
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

const browser = await launch();

/** @param {URL} url */
async function timeColdVisit(url) {
  const page = await browser.newPage({ viewport: { width: 1340, height: 830 } });
  await page.addInitScript(watchReadout);
  await page.goto(url.href);
  const time = await page.waitForFunction(() => Reflect.get(window, "firstPictureAt"));
  const ms = Number(await time.jsonValue());
  await page.close();
  return ms;
}

const urls = [PAGE, ...process.argv.slice(2).map((path) => pathToFileURL(path))];
const results = urls.map((url) => ({ url, times: /** @type {number[]} */ ([]) }));
// The pages take turns, so that a change of load meets them all.
for (let run = 0; run < RUNS; run += 1) {
  for (const { url, times } of results) times.push(await timeColdVisit(url));
}
for (const { url, times } of results) {
  times.sort((one, other) => one - other);
  const median = times[Math.floor(RUNS / 2)];
  console.log(`${url.pathname}: median ${median.toFixed(0)} ms, best ${times[0].toFixed(0)} ms`);
}
await browser.close();
