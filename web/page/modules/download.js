// The download: what it would be, and making it.

import { byId, create } from "./dom.js";
import { Lane } from "./lane.js";
import { report } from "./messages.js";

/** A browser gives no sign that it has read a blob. */
const KEEP_FILE_MS = 60_000;

const button = byId("download", HTMLButtonElement);
const progress = byId("progress", HTMLProgressElement);
const checker = new Lane();
const writer = new Lane((done) => (progress.value = done));

let form = "";
/** None if the form is refused. @type {Facts | undefined} */
let facts;

export function setUpDownload() {
  button.addEventListener("click", () => (progress.hidden ? save() : writer.cancel()));
}

/** @param {Form} newForm */
export async function showDownload(newForm) {
  const json = (form = JSON.stringify(newForm));
  button.ariaBusy = "true";
  const outcome = await checker.run("describe", json);
  if (!outcome || json !== form) return;
  facts = outcome.value;
  report("download", outcome.problem, facts?.warnings);
  button.ariaBusy = "false";
  label();
}

function label() {
  const size = facts
    ? ` ${facts.width.toLocaleString("en")} × ${facts.height.toLocaleString("en")}`
    : "";
  button.textContent = progress.hidden ? `Download${size}` : "Cancel";
  button.ariaDisabled = String(progress.hidden && !facts);
}

async function save() {
  progress.removeAttribute("value");
  progress.hidden = false;
  label();
  const outcome = await writer.run("write", form);
  // WebAssembly's memory never shrinks, so the worker goes.
  writer.cancel();
  progress.hidden = true;
  label();
  if (outcome?.problem) report("download", outcome.problem);
  if (!outcome?.value) return;
  const href = URL.createObjectURL(outcome.value);
  create("a", { href, download: outcome.value.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
