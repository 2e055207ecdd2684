// The download: what it would be, and making it.

import { showRefusal } from "./copy.js";
import { showFileDepth } from "./depths.js";
import { byId, create, onClick } from "./dom.js";
import { Lane } from "./lane.js";
import { report, revealError } from "./messages.js";

/** A browser gives no sign that it has read a blob. */
const KEEP_FILE_MS = 60_000;

const button = byId("download", HTMLButtonElement);
const saving = byId("saving", HTMLElement);
const progress = byId("progress", HTMLProgressElement);
const checker = new Lane();
const writer = new Lane({ onProgress: showProgress });

/** The form that is described, as JSON. */
let current = "";
/** The facts of the described form, unless it is refused. @type {Facts | undefined} */
let known;
/** The download that is under way, and how much of it is done. @type {{ percent: string } | null} */
let task = null;

/** @param {() => Settled} settle */
export function setUpDownload(settle) {
  button.addEventListener("click", (event) => {
    const isSecondClick = event.detail > 1;
    if (!task && !isSecondClick) save(settle().form);
  });
  onClick("cancel", () => {
    finish();
    report("saving", {
      notes: [{ message: ["the download was cancelled, and nothing was saved"] }],
    });
  });
}

/** @param {Form} form */
export async function showDownload(form) {
  const json = JSON.stringify(form);
  if (json === current) return;
  current = json;
  report("saving");
  button.ariaBusy = "true";
  const outcome = await checker.run("describe", json);
  if (!outcome || json !== current) return;
  known = outcome.value;
  showFileDepth(known?.depth);
  report("download", { error: outcome.problem, warnings: known?.warnings, notes: known?.notes });
  showRefusal(outcome.problem !== undefined && !outcome.problem.isBrowserLimit);
  showButton();
  button.ariaBusy = "false";
}

function showButton() {
  const sides = [known?.width, known?.height].map((side) => side?.toLocaleString("en"));
  const offer = known ? `Download ${known.page ?? sides.join(" × ")}` : "Download";
  button.textContent = task ? `Making the file… ${task.percent}` : offer;
  button.ariaDisabled = String(task !== null || !known);
  button.classList.toggle("working", task !== null);
  saving.hidden = !task;
}

/** @param {number} done */
function showProgress(done) {
  progress.value = done;
  if (task) task.percent = `${Math.floor(done * 100)}%`;
  showButton();
}

/** @param {Form} form */
async function save(form) {
  const started = { percent: "" };
  task = started;
  report("saving");
  progress.removeAttribute("value");
  showButton();

  const json = JSON.stringify(form);
  const checked = await check(json);
  const written = checked?.value && (await writer.run("write", json));
  if (task !== started) return;
  finish();
  if (!checked?.value) return revealError();
  if (written?.problem) return report("saving", { error: written.problem });
  if (written) offerFile(written.value, checked.value.name);
}

/** A large file takes seconds to check, so the checker's answer serves if it has come. @param {string} json */
async function check(json) {
  if (known && json === current && button.ariaBusy === "false") return { value: known };
  // The checker would drop this form for a newer one.
  return writer.run("describe", json);
}

function finish() {
  task = null;
  // WebAssembly's memory never shrinks, so the worker goes.
  writer.cancel();
  showButton();
}

/** @param {Blob} file @param {string} name */
function offerFile(file, name) {
  const href = URL.createObjectURL(file);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
