// The steps that Back and Forward take. Each has an address, and the camera's exact pose beside it.

import { FIRST_VISIT, addressOf, readAddress } from "./address.js";

/** Changes to one field that are closer together than this, such as a typed word, are one step. */
const BURST_MS = 600;
/** Safari throws after 100 changes of the history in ten seconds. */
const SPACING_MS = 110;
const RETRY_MS = 1000;

/** The step that later changes may still join: what it changes, and until when. */
let open = { subject: "", until: -Infinity };
/** What the history is yet to get. @type {{ form: Form, isNewStep: boolean } | null} */
let pending = null;
let writtenAt = -Infinity;
let timer = 0;

/** The step that the browser is at. @returns {ReturnType<typeof readAddress>} */
export function readStep() {
  pending = null;
  endStep();
  const { form, problem } = readAddress();
  return { form: { ...form, pose: String(history.state?.pose ?? "") }, problem };
}

/** @param {Form} form @param {string} subject What was changed. */
export function recordChange(form, subject) {
  record(form, subject, BURST_MS);
}

/** A move is one step however long it takes, until `endStep`. @param {Form} form */
export function recordMove(form) {
  record(form, "move", Infinity);
}

export function endStep() {
  open = { subject: "", until: -Infinity };
}

/** @param {Form} form @param {string} subject @param {number} openMs */
function record(form, subject, openMs) {
  const now = performance.now();
  const isNewStep = subject !== open.subject || now > open.until;
  if (isNewStep) write();
  if (isNewStep && isInHistory(form)) return;

  open = { subject, until: now + openMs };
  pending = { form, isNewStep: isNewStep || Boolean(pending?.isNewStep) };
  const wait = writtenAt + SPACING_MS - now;
  if (isNewStep || wait <= 0) write();
  else writeAfter(wait);
}

/** @param {Form} form */
function isInHistory(form) {
  const address = location.hash ? location.href : addressOf(FIRST_VISIT);
  return !pending && addressOf(form) === address && form.pose === (history.state?.pose ?? "");
}

function write() {
  if (!pending) return;
  const { form, isNewStep } = pending;
  writtenAt = performance.now();
  try {
    history[isNewStep ? "pushState" : "replaceState"]({ pose: form.pose }, "", addressOf(form));
    pending = null;
  } catch {
    writeAfter(RETRY_MS);
  }
}

/** @param {number} ms */
function writeAfter(ms) {
  clearTimeout(timer);
  timer = setTimeout(write, ms);
}
