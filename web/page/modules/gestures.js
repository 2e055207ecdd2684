// Dragging, pinching, scrolling and keys, as moves of the camera.

import { nearestDetail } from "./detail.js";
import { onClick } from "./dom.js";
import { canvas, move } from "./stage.js";

/** The camera comes to rest this long after its last move. */
const REST_MS = 140;
/** A glide covers about two thirds of what is left in this time. */
const GLIDE_MS = 55;

/** Zooms are in doublings, so that they add up. */
const DOUBLINGS_A_WHEEL_PIXEL = 1 / 250;
const PIXELS_A_WHEEL_LINE = 33;
/** A pinch on a touchpad comes as a small scroll with Ctrl. */
const PINCH_GAIN = 4;
const PIXELS_A_KEY = 120;

/** In these, a key is not for the camera. */
const USES_KEYS = "input, select, textarea, pre, #mask";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ across?: number, down?: number, doublings?: number }} Step */

/** @type {Record<string, Step>} */
const KEYS = {
  ArrowLeft: { across: PIXELS_A_KEY },
  ArrowRight: { across: -PIXELS_A_KEY },
  ArrowUp: { down: PIXELS_A_KEY },
  ArrowDown: { down: -PIXELS_A_KEY },
  "+": { doublings: 1 },
  "=": { doublings: 1 },
  "-": { doublings: -1 },
};

/** @type {Map<number, Point>} */
const pointers = new Map();
/** What is left of a glide. @type {Required<Step> & { about: Point, time: number } | null} */
let gliding = null;
let restTimer = 0;
let listeners = { start() {}, step() {}, rest() {} };

/** @param {typeof listeners & { showAll: () => void }} actions */
export function setUpGestures({ showAll, ...others }) {
  listeners = others;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
  });
  canvas.addEventListener("pointermove", drag);
  canvas.addEventListener("lostpointercapture", (event) => {
    pointers.delete(event.pointerId);
    if (restTimer) restSoon();
  });
  canvas.addEventListener("dblclick", (event) => glide({ doublings: 1 }, pointOf(event)));
  canvas.addEventListener("wheel", scroll, { passive: false });
  addEventListener("keydown", (event) => {
    const isTaken = event.target instanceof Element && event.target.closest(USES_KEYS);
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "0" || event.key === "Home") showAll();
    else if (event.key in KEYS) press(KEYS[event.key]);
    else return;
    event.preventDefault();
  });
  onClick("zoom-in", () => press(KEYS["+"]));
  onClick("zoom-out", () => press(KEYS["-"]));
  onClick("show-all", showAll);
}

/** Forgets any move that is under way. */
export function halt() {
  gliding = null;
  clearTimeout(restTimer);
  restTimer = 0;
}

/** @param {MouseEvent} event */
function pointOf(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** The middle of the first two pointers, and how far apart they are. */
function grip() {
  const [first, second = first] = pointers.values();
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

/** @param {PointerEvent} event */
function drag(event) {
  if (!pointers.has(event.pointerId)) return;
  const before = grip();
  pointers.set(event.pointerId, pointOf(event));
  const after = grip();
  const doublings = before.spread && after.spread ? Math.log2(after.spread / before.spread) : 0;
  take({ across: after.x - before.x, down: after.y - before.y, doublings }, before);
}

/** @param {WheelEvent} event */
function scroll(event) {
  event.preventDefault();
  const pixels =
    event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
  glide(
    { doublings: -pixels * DOUBLINGS_A_WHEEL_PIXEL * (event.ctrlKey ? PINCH_GAIN : 1) },
    pointOf(event),
  );
}

/** A step by a key or a button, which have no pointer to aim with. @param {Step} step */
function press(step) {
  listeners.start();
  const centre = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
  glide(step, gliding?.about ?? ((step.doublings ?? 0) > 0 ? nearestDetail() : centre));
}

/** Takes a step over a few frames, on top of any that is under way. @param {Step} step @param {Point} about */
function glide({ across = 0, down = 0, doublings = 0 }, about) {
  if (!gliding) requestAnimationFrame(glideOn);
  gliding ??= { across: 0, down: 0, doublings: 0, about, time: performance.now() };
  gliding.across += across;
  gliding.down += down;
  gliding.doublings += doublings;
  gliding.about = about;
  canvas.ariaBusy = "true";
}

function glideOn() {
  if (!gliding) return;
  const { across, down, doublings, about, time } = gliding;
  const now = performance.now();
  const isNear = Math.hypot(across, down) < 2 && Math.abs(doublings) < 0.005;
  const isLast = isNear || matchMedia("(prefers-reduced-motion)").matches;
  const left = isLast ? 0 : Math.exp((time - now) / GLIDE_MS);
  take(
    { across: across * (1 - left), down: down * (1 - left), doublings: doublings * (1 - left) },
    about,
  );
  gliding = isLast
    ? null
    : { across: across * left, down: down * left, doublings: doublings * left, about, time: now };
  requestAnimationFrame(glideOn);
}

/** @param {Required<Step>} step @param {Point} about */
function take({ across, down, doublings }, about) {
  move((lens) => {
    lens.zoom(2 ** doublings, about.x, about.y);
    lens.pan(across, down);
  });
  listeners.step();
  restSoon();
}

function restSoon() {
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    if (!gliding && pointers.size === 0) listeners.rest();
  }, REST_MS);
}
