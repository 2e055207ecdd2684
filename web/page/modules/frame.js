// The newest frame, on the stage's canvas. It is stretched to follow the camera until the next comes.

import { byId, create, putImage } from "./dom.js";

/** More pixels than this would slow every frame for little to see. */
const MOST_PIXELS = 6_000_000;

/** Past these, a frame would be a speck or a blur, so it stays where it was drawn. */
const LEAST_SHARE = 1 / 4;
const MOST_MAGNIFICATION = 32;

/** Light in both schemes, so that a black picture shows on it. */
const CHEQUER = { side: 10, colors: ["#fff", "#dcdce2"] };

export const canvas = byId("stage", HTMLCanvasElement);
const picture = create("canvas");

/** @typedef {{ request: number, form: Form, depth: number, box: number[] }} Frame */

/** What `picture` shows, and the box that it was drawn for. @type {Frame | null} */
let frame = null;
/** Where it lies now. */
let place = [0, 0, 0, 0];

/** Device pixels a CSS pixel. */
function density() {
  return Math.min(
    devicePixelRatio,
    Math.sqrt(MOST_PIXELS / (canvas.clientWidth * canvas.clientHeight)),
  );
}

/** A view's left, top, width and height in whole device pixels. @param {wasm_bindgen.Lens} lens @param {string} view */
export function boxOf(lens, view) {
  const [left, top, width, height] = lens
    .place(view)
    .map((length) => Math.round(length * density()));
  return [left, top, Math.max(width, 1), Math.max(height, 1)];
}

/** @param {Frame} next @param {ImageData} image */
export function setFrame(next, image) {
  if (frame && frame.request > next.request) return;
  frame = next;
  putImage(image, picture);
  // A download has more pixels, and so may go deeper.
  const where = frame.form.depth ? "" : " on screen";
  byId("whereabouts", HTMLElement).textContent = `depth ${frame.depth}${where}`;
}

/** @param {Camera} camera */
export function paint({ form, lens }) {
  const context = canvas.getContext("2d");
  if (!context || !frame) return;
  canvas.width = Math.round(canvas.clientWidth * density());
  canvas.height = Math.round(canvas.clientHeight * density());
  const isSamePicture = ["pattern", "flip", "rotate"].every(
    (key) => (frame?.form[key] ?? "") === (form[key] ?? ""),
  );
  const followed = boxOf(lens, frame.form.view);
  place = isSamePicture && isInSight(followed, frame.box) ? followed : frame.box;
  const [left, top, width, height] = place;
  context.fillStyle = context.createPattern(chequer, "repeat") ?? CHEQUER.colors[0];
  context.fillRect(left, top, width, height);
  context.drawImage(picture, left, top, width, height);
}

/** @param {number[]} box @param {number[]} original */
function isInSight([left, top, width, height], [, , firstWidth, firstHeight]) {
  const across = Math.min(left + width, canvas.width) - Math.max(left, 0);
  const down = Math.min(top + height, canvas.height) - Math.max(top, 0);
  const share = (Math.max(across, 0) * Math.max(down, 0)) / (firstWidth * firstHeight);
  const magnification = Math.max(width / firstWidth, height / firstHeight);
  return share >= LEAST_SHARE && magnification <= MOST_MAGNIFICATION;
}

const chequer = create("canvas", { width: `${2 * CHEQUER.side}`, height: `${2 * CHEQUER.side}` });
for (const [x, y] of [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 1],
]) {
  const context = chequer.getContext("2d");
  if (context) context.fillStyle = CHEQUER.colors[x ^ y];
  context?.fillRect(x * CHEQUER.side, y * CHEQUER.side, CHEQUER.side, CHEQUER.side);
}
