// The steps that Back and Forward take. Each has an address, and the camera's exact pose beside it.

import { addressOf, readAddress } from "./address.js";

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
/** The step that the page shows, and when it was made. */
let shown = { state: "", madeAt: 0 };

/** The step that the browser is at. @returns {ReturnType<typeof readAddress>} */
export function readStep() {
  pending = null;
  endStep();
  const { form, problem } = readAddress();
  const step = { ...form, pose: String(history.state?.pose ?? "") };
  arriveAt(step);
  return { form: step, problem };
}

/** A change that was undone at once leaves two equal steps, of which one is passed over. @param {Form} step */
function arriveAt(step) {
  const left = shown;
  const madeAt = history.state?.madeAt;
  shown = { state: stateOf(step), madeAt: madeAt ?? Date.now() };
  if (!madeAt) history.replaceState({ pose: step.pose, madeAt: shown.madeAt }, "");
  else if (shown.state === left.state) history.go(madeAt < left.madeAt ? -1 : 1);
}

/** @param {Form} form */
function stateOf(form) {
  return `${addressOf(form)} ${form.pose ?? ""}`;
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
  if (isNewStep && stateOf(form) === shown.state) return;

  shown = { state: stateOf(form), madeAt: Date.now() };
  open = { subject, until: now + openMs };
  pending = { form, isNewStep: isNewStep || Boolean(pending?.isNewStep) };
  const wait = writtenAt + SPACING_MS - now;
  if (isNewStep || wait <= 0) write();
  else writeAfter(wait);
}

function write() {
  if (!pending) return;
  const { form, isNewStep } = pending;
  writtenAt = performance.now();
  try {
    const state = { pose: form.pose, madeAt: shown.madeAt };
    history[isNewStep ? "pushState" : "replaceState"](state, "", addressOf(form));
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
