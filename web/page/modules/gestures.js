// Dragging, pinching, scrolling and keys, as steps of the camera.

import { onClick } from "./dom.js";
import { canvas } from "./frame.js";
import { glide, hold, jump } from "./motion.js";

const DOUBLINGS_A_WHEEL_PIXEL = 1 / 250;
const PIXELS_A_WHEEL_LINE = 33;
/** A pinch on a touchpad comes as a small scroll with Ctrl. */
const PINCH_GAIN = 4;
const PIXELS_A_KEY = 120;

/** In these elements, a key is not for the camera. */
const USES_KEYS = "input, select, textarea, pre, #mask";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {import("./motion.js").Step} Step */

/** @type {Step} */
const zoomIn = (goal) => goal.zoomToDetail();
/** @type {Step} */
const zoomOut = (goal) => goal.zoom(1 / 2, canvas.clientWidth / 2, canvas.clientHeight / 2);

/** @type {Record<string, Step>} */
const KEYS = {
  ArrowLeft: (goal) => goal.pan(PIXELS_A_KEY, 0),
  ArrowRight: (goal) => goal.pan(-PIXELS_A_KEY, 0),
  ArrowUp: (goal) => goal.pan(0, PIXELS_A_KEY),
  ArrowDown: (goal) => goal.pan(0, -PIXELS_A_KEY),
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
};

/** @type {Map<number, Point>} */
const pointers = new Map();

/** @param {{ showStage: () => void, showAll: () => void }} actions */
export function setUpGestures({ showStage, showAll }) {
  /** A move also works while the preview covers the stage, and closes it. @param {Step} step */
  function press(step) {
    showStage();
    glide(step);
  }
  listenToPointers(showStage);
  addEventListener("keydown", (event) => {
    const isTaken = event.target instanceof Element && event.target.closest(USES_KEYS);
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "0" || event.key === "Home") showAll();
    else if (event.key in KEYS) press(KEYS[event.key]);
    else return;
    event.preventDefault();
  });
  onClick("zoom-in", () => press(zoomIn));
  onClick("zoom-out", () => press(zoomOut));
  onClick("back-away", () => press((goal) => goal.backAwayToDetail()));
  onClick("show-all", showAll);
}

/** @param {() => void} showStage */
function listenToPointers(showStage) {
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    showStage();
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    hold(true);
  });
  canvas.addEventListener("pointermove", drag);
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      hold(pointers.size > 0);
    });
  }
  canvas.addEventListener("dblclick", (event) => glide(zoomAbout(pointOf(event), 2)));
  canvas.addEventListener("wheel", showStage, { passive: true });
  canvas.addEventListener("wheel", scroll, { passive: false });
}

/** @param {Point} point @param {number} factor @returns {Step} */
function zoomAbout({ x, y }, factor) {
  return (goal) => goal.zoom(factor, x, y);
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
  const factor = before.spread && after.spread ? after.spread / before.spread : 1;
  jump((goal) => {
    goal.zoom(factor, before.x, before.y);
    goal.pan(after.x - before.x, after.y - before.y);
  });
}

/** @param {WheelEvent} event */
function scroll(event) {
  event.preventDefault();
  canvas.focus({ preventScroll: true });
  const pixels =
    event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE);
  const doublings = -pixels * DOUBLINGS_A_WHEEL_PIXEL * (event.ctrlKey ? PINCH_GAIN : 1);
  glide(zoomAbout(pointOf(event), 2 ** doublings));
}
