// The camera, and asking for the frames that follow it: quick sketches while it moves, and every
// pixel at rest.

import { FIRST_VISIT } from "./address.js";
import { byId } from "./dom.js";
import { ask } from "./engine.js";
import { boxOf, canvas, paint, setFrame } from "./frame.js";
import { Lane } from "./lane.js";
import { report } from "./messages.js";

export { canvas };

/** A sketch gets as many pixels as can be drawn in about this time. */
const SKETCH_MS = 40;
const FEWEST_SKETCH_PIXELS = 10_000;

/** While the camera moves, it looks this often whether it has gone into a hole. */
const SURVEY_MS = 200;

const FLAT_PLACES = {
  empty: "You are inside a hole, where no cell is filled.",
  solid: "You are inside a solid part, where every cell is filled.",
};

const painter = new Lane();
// A late sketch is better than none, so a newer one waits for it.
const sketcher = new Lane({ patience: 10_000 });
let sketchPixels = 250_000;
let surveyedAt = -Infinity;

/** @type {Lenses | null} */
let aimed = null;
/** The last form that could be drawn. */
let good = FIRST_VISIT;
/** Counts the requests for frames, so that none replaces a newer one. */
let latest = 0;

/**
 * Brings the camera to rest on a form's view. A field that is wrong gets its message, and the
 * picture follows the rest of the form.
 * @param {Form} wanted
 */
export async function show(wanted) {
  const lastResorts = [{ ...good, view: wanted.view ?? "", pose: wanted.pose ?? "" }, good];
  /** @type {News} */
  const news = {};
  canvas.ariaBusy = "true";
  for (let form = /** @type {Form | undefined} */ (wanted); form;) {
    const request = (latest += 1);
    const { value: lenses, problem } = aim(form);
    const outcome = lenses ? await draw(lenses, painter, Infinity) : { problem };
    if (!outcome || request !== latest) return;
    if (!outcome.problem) {
      [good, news.warnings] = [form, outcome.value.warnings];
      break;
    }
    news.error ??= outcome.problem;
    form = mended(form, outcome.problem.key) ?? lastResorts.shift();
  }
  // Of a flat view, the library would only say that it is blank.
  report("stage", showFlatness() ? { error: news.error } : { ...news, notes: notesOnDepth() });
  byId("zoom-in", HTMLElement).ariaDisabled = String(!aimed?.lens.canZoomIn());
  canvas.ariaBusy = "false";
}

/** Says so if the camera has gone into a part with nothing to see, and tells whether it has. */
function showFlatness() {
  const flatness = aimed?.lens.flatness();
  surveyedAt = performance.now();
  byId("flat", HTMLElement).hidden = !flatness;
  if (flatness) byId("flat-place", HTMLElement).textContent = FLAT_PLACES[flatness];
  return flatness !== undefined;
}

/** @returns {Problem[]} */
function notesOnDepth() {
  const clearer = aimed?.lens.clearerDepth();
  if (clearer === undefined) return [];
  const message = [`the cells of depth ${aimed?.lens.depth()} are too fine to see here`];
  return [{ message, hint: [`zoom in, or type a Depth of ${clearer} or less`] }];
}

/**
 * The form with a field's last good value, or else with none.
 * @param {Form} form
 * @param {string | null | undefined} key
 * @returns {Form | undefined}
 */
function mended(form, key) {
  if (key === "pattern") return { ...form, pattern: good.pattern };
  if (!key || !form[key]) return undefined;
  return { ...form, [key]: form[key] === good[key] ? "" : (good[key] ?? "") };
}

/** @param {Form} form */
function aim(form) {
  return ask(form, (json) => {
    const lens = new wasm_bindgen.Lens(json, canvas.clientWidth, canvas.clientHeight);
    aimed?.lens.free();
    aimed?.goal.free();
    aimed = { form, lens, goal: lens.copy() };
    paint(aimed);
    return aimed;
  });
}

/** Moves the camera's goal. @param {(goal: wasm_bindgen.Lens) => void} action */
export function steer(action) {
  if (!aimed) return;
  action(aimed.goal);
  latest += 1;
  canvas.ariaBusy = "true";
}

/** Takes the camera a share of the way to its goal. @param {number} share */
export async function advance(share) {
  if (!aimed) return;
  aimed.lens.approach(aimed.goal, share);
  paint(aimed);
  if (performance.now() - surveyedAt > SURVEY_MS) showFlatness();
  latest += 1;
  const { value } = (await draw(aimed, sketcher, sketchPixels)) ?? {};
  if (!value) return;
  const affordable = (value.image.width * value.image.height * SKETCH_MS) / (value.ms + 1);
  sketchPixels = Math.max(affordable, FEWEST_SKETCH_PIXELS);
}

/** Where the camera is or is going, as a form holds it. @returns {Form} */
export function position() {
  if (!aimed) return {};
  const { goal } = aimed;
  return { view: goal.showsAll() ? "" : goal.view(), pose: goal.pose() };
}

/** A form with the view that it has on the stage, which a fixed depth may have changed. @param {Form} form */
export function asShown(form) {
  return aimed?.form === form ? { ...form, ...position() } : form;
}

/** @param {Lenses} lenses @param {Lane} lane @param {number} mostPixels */
async function draw({ form, lens }, lane, mostPixels) {
  const [request, wanted, depth] = [latest, { ...form, view: lens.view() }, lens.depth()];
  const box = boxOf(lens, wanted.view);
  const share = Math.min(1, Math.sqrt(mostPixels / (box[2] * box[3])));
  const [width, height] = box.slice(2).map((side) => Math.ceil(side * share));
  const outcome = await lane.run("draw", JSON.stringify(wanted), width, height);
  if (outcome?.value && aimed) {
    setFrame({ request, form: wanted, depth, box }, outcome.value.image);
    paint(aimed);
  }
  return outcome;
}
