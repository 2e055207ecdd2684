// A move of the camera, from its first step until it comes to rest. Each step changes the camera's
// goal at once, and the stage follows. So it is always known where a move will end.

import { advance, steer } from "./stage.js";

/** The stage reaches the goal this long after the last step. */
const GLIDE_MS = 260;
/** A move is over this long after the stage has stopped. */
const REST_MS = 140;

/** @typedef {(goal: wasm_bindgen.Lens) => void} Step */

let listeners = { step() {}, rest() {} };
let isUnderWay = false;
let isHeld = false;
/** When the stage last advanced, and when it is to arrive. @type {{ last: number, end: number } | null} */
let gliding = null;
let animationFrame = 0;
let restTimer = 0;

/** @param {typeof listeners} actions */
export function setUpMotion(actions) {
  listeners = actions;
}

/** Takes a step over a few frames. @param {Step} step */
export function glide(step) {
  if (matchMedia("(prefers-reduced-motion)").matches) return jump(step);
  take(step);
  const now = performance.now();
  if (!gliding) animationFrame = requestAnimationFrame(glideOn);
  gliding = { last: gliding?.last ?? now, end: now + GLIDE_MS };
}

/** Takes a step at once, unless a glide is under way to carry it. @param {Step} step */
export function jump(step) {
  take(step);
  if (gliding) return;
  advance(1);
  restSoon();
}

/** While a pointer holds the picture, a move goes on. @param {boolean} holds */
export function hold(holds) {
  isHeld = holds;
  if (isUnderWay && !gliding) restSoon();
}

/** Ends any move now, at its goal. */
export function finishMove() {
  if (!isUnderWay) return;
  abandonMove();
  listeners.rest();
}

export function abandonMove() {
  isUnderWay = false;
  gliding = null;
  cancelAnimationFrame(animationFrame);
  clearTimeout(restTimer);
}

/** @param {Step} step */
function take(step) {
  isUnderWay = true;
  clearTimeout(restTimer);
  steer(step);
  listeners.step();
}

function glideOn() {
  if (!gliding) return;
  const { last, end } = gliding;
  const now = performance.now();
  // What is left of the way shrinks as the cube of what is left of the time.
  advance(now < end ? 1 - ((end - now) / (end - last)) ** 3 : 1);
  gliding = now < end ? { last: now, end } : null;
  if (gliding) animationFrame = requestAnimationFrame(glideOn);
  else restSoon();
}

function restSoon() {
  clearTimeout(restTimer);
  if (!isHeld) restTimer = setTimeout(finishMove, REST_MS);
}
