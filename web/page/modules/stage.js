// The picture. While the camera moves, the last frame is stretched to follow it until a new one comes.

import { FIRST_VISIT } from "./address.js";
import { byId, create, putImage } from "./dom.js";
import { ask } from "./engine.js";
import { Lane } from "./lane.js";
import { report } from "./messages.js";

/** More pixels than this would slow every frame for little to see. */
const MOST_PIXELS = 6_000_000;

export const canvas = byId("stage", HTMLCanvasElement);
const lane = new Lane();
const picture = create("canvas");

/** The last form that a camera could be made for. @type {{ form: Form, lens: wasm_bindgen.Lens } | null} */
let aimed = null;
/** What `picture` shows. @type {Form | null} */
let drawn = null;
/** Counts requests, so that only the newest has a say in the messages. */
let latest = 0;

/** Brings the camera to rest on a form's view. @param {Form} form */
export function show(form) {
  const { value: camera, problem } = ask(form, (json) => aim(form, json));
  if (camera) {
    draw(camera, true);
  } else {
    latest += 1;
    refuse(problem);
  }
}

/** @param {Form} form @param {string} json The same form. */
function aim(form, json) {
  const lens = new wasm_bindgen.Lens(json, canvas.clientWidth, canvas.clientHeight);
  aimed?.lens.free();
  aimed = { form, lens };
  return aimed;
}

/** @param {(lens: wasm_bindgen.Lens) => void} action */
export function move(action) {
  if (!aimed) return;
  action(aimed.lens);
  paint();
  draw(aimed, false);
}

/** What the camera shows, as a form holds it. */
export function view() {
  return !aimed || aimed.lens.showsAll() ? "" : aimed.lens.view();
}

/** A form with the view that it has on the stage, which a fixed depth may have changed. @param {Form} form */
export function asShown(form) {
  return aimed?.form === form ? { ...form, view: view() } : form;
}

/** Device pixels a CSS pixel. */
function density() {
  return Math.min(
    devicePixelRatio,
    Math.sqrt(MOST_PIXELS / (canvas.clientWidth * canvas.clientHeight)),
  );
}

/** A view's left, top, width and height in whole device pixels. @param {wasm_bindgen.Lens} lens @param {string} view */
function boxOf(lens, view) {
  const [left, top, width, height] = lens
    .place(view)
    .map((length) => Math.round(length * density()));
  return [left, top, Math.max(width, 1), Math.max(height, 1)];
}

/** @param {{ form: Form, lens: wasm_bindgen.Lens }} camera @param {boolean} isAtRest */
async function draw({ form, lens }, isAtRest) {
  const request = (latest += 1);
  const [wanted, depth] = [{ ...form, view: lens.view() }, lens.depth()];
  const [, , width, height] = boxOf(lens, wanted.view);
  canvas.ariaBusy = "true";
  const outcome = await lane.run("draw", JSON.stringify(wanted), width, height);
  if (outcome?.value) {
    drawn = wanted;
    putImage(outcome.value.image, picture);
    paint();
    byId("whereabouts", HTMLElement).textContent = `depth ${depth}`;
  }
  if (!outcome || request !== latest || !isAtRest) return;
  if (outcome.problem) {
    refuse(outcome.problem);
  } else {
    report("stage", undefined, outcome.value.warnings);
    canvas.ariaBusy = "false";
  }
}

/** Keeps the last good picture, or shows the usual one if there has been none. @param {Problem} problem */
async function refuse(problem) {
  report("stage", problem);
  if (!drawn) {
    const request = latest;
    await draw(aim(FIRST_VISIT, JSON.stringify(FIRST_VISIT)), false);
    if (latest !== request + 1) return;
  }
  canvas.ariaBusy = "false";
}

function paint() {
  const context = canvas.getContext("2d");
  if (!context || !aimed || !drawn || drawn.pattern !== aimed.form.pattern) return;
  canvas.width = Math.round(canvas.clientWidth * density());
  canvas.height = Math.round(canvas.clientHeight * density());
  const [left, top, width, height] = boxOf(aimed.lens, drawn.view);
  context.drawImage(picture, left, top, width, height);
}
