// The download: what it would be, and making it.

import { byId, create, onClick } from "./dom.js";
import { Lane } from "./lane.js";
import { report, revealError } from "./messages.js";

/** A browser gives no sign that it has read a blob. */
const KEEP_FILE_MS = 60_000;

const button = byId("download", HTMLButtonElement);
const saving = byId("saving", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const checker = new Lane();
const writer = new Lane({ onProgress: (done) => (progress.value = done) });

/** The form as JSON, and its facts, which a form that is refused lacks. @type {{ json: string, facts?: Promise<Facts | undefined> }} */
let current = { json: "" };

/** @param {() => Settled} settle */
export function setUpDownload(settle) {
  button.addEventListener("click", (event) => {
    const isSecondClick = event.detail > 1;
    if (saving.hidden && !isSecondClick) save(settle().form);
  });
  onClick("cancel", () => writer.cancel());
}

/** @param {Form} form */
export function showDownload(form) {
  const json = JSON.stringify(form);
  if (json === current.json) return;
  report("saving");
  current = { json, facts: describe(json) };
}

/** @param {string} json */
async function describe(json) {
  button.ariaBusy = "true";
  const outcome = await checker.run("describe", json);
  if (!outcome || json !== current.json) return outcome?.value;
  const facts = outcome.value;
  report("download", { error: outcome.problem, warnings: facts?.warnings });
  const sides = [facts?.width, facts?.height].map((side) => side?.toLocaleString("en"));
  button.textContent = facts ? `Download ${facts.page ?? sides.join(" × ")}` : "Download";
  button.ariaDisabled = String(!facts);
  button.ariaBusy = "false";
  return facts;
}

/** @param {Form} form */
async function save(form) {
  showDownload(form);
  const { json, facts } = current;
  const name = (await facts)?.name;
  if (!name) return revealError();
  report("saving");
  progress.removeAttribute("value");
  saving.hidden = false;
  const outcome = await writer.run("write", json, false);
  // WebAssembly's memory never shrinks, so the worker goes.
  writer.cancel();
  saving.hidden = true;
  if (!outcome) return report("saving", { notes: [{ message: "Cancelled. Nothing was saved." }] });
  if (outcome.problem) return report("saving", { error: outcome.problem });
  const href = URL.createObjectURL(outcome.value);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
