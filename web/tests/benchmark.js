// The playground's targets, as ratios from one run. Not a test: times depend on the machine's load.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { PAGE, launch } from "./browser.js";

const SIDE = 1200;
const RUNS = 30;
// Each lies across the corner of the largest hole, where the blocks of every level meet.
const VIEWS = [7n, 40n].map((depth) => {
  const corner = 3n ** (depth - 1n) - 500n;
  return `${depth}:${corner},${corner},729,729`;
});
const LOOKS = { plain: {}, coloured: { "color-by": "level", palette: "plasma" } };

/** Drawing a view uses one thread. @param {string} form */
function timeNatively(form) {
  const words = [
    "run",
    "--quiet",
    "--release",
    "--example",
    "time_view",
    "--",
    form,
    `${SIDE}`,
    `${RUNS}`,
  ];
  return Number(execFileSync("cargo", words, { cwd: new URL("..", import.meta.url) }));
}

/** Runs in the page. @param {{ form: string, side: number, runs: number }} task */
function timeInPage({ form, side, runs }) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    wasm_bindgen.draw(form, side, side).intoPixels();
    return performance.now() - start;
  });
  return Math.min(...times);
}

const browser = await launch();
const page = await browser.newPage();
await page.goto(PAGE.href);
await page.locator('#stage[aria-busy="false"]').waitFor();
for (const [name, look] of Object.entries(LOOKS)) {
  const forms = VIEWS.map((view) => JSON.stringify({ pattern: "carpet", view, ...look }));
  const native = timeNatively(forms[1]);
  const shallow = await page.evaluate(timeInPage, { form: forms[0], side: SIDE, runs: RUNS });
  const deep = await page.evaluate(timeInPage, { form: forms[1], side: SIDE, runs: RUNS });
  console.log(
    `${name}: carpet 7 ${shallow.toFixed(1)} ms, carpet 40 ${deep.toFixed(1)} ms, native ${native.toFixed(1)} ms`,
  );
  console.log(
    `  ${(deep / shallow).toFixed(2)} times carpet 7 (target 2), ${(deep / native).toFixed(2)} times native (target 3)`,
  );
}
console.log(`the file: ${(statSync(PAGE).size / 1e6).toFixed(2)} MB (target 3)`);
await browser.close();
