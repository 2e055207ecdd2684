// The newest frame, on the stage's canvas. It is stretched to follow the camera until the next comes,
// and a thumbnail fills in what it does not reach.

import { showStageDepth } from "./depths.js";
import { byId, create, putImage } from "./dom.js";
import { attempt } from "./engine.js";

/** More pixels than this would slow every frame for little to see. */
const MOST_PIXELS = 6_000_000;

/** Past this magnification, a frame is coarser than a thumbnail, and past its inverse only a speck. */
const MOST_MAGNIFICATION = 8;

const THUMBNAIL_PIXELS = 256;
/** A thumbnail shows so many times the stage, so that it lasts for many steps of a move. */
const THUMBNAIL_REACH = 2;
/** Thumbnails are drawn on the page's own thread, so slower ones than this are given up. */
const SLOW_THUMBNAIL_MS = 150;

/** The chequerboard is light in both schemes, so that a black picture shows on it. */
const CHEQUER = { side: 10, colors: ["#fff", "#dcdce2"] };

export const canvas = byId("stage", HTMLCanvasElement);
const picture = create("canvas");
const thumbnail = create("canvas");
const chequer = drawChequer();

/** @typedef {{ request: number, form: Form, depth: number, box: number[] }} Frame */

/** What `picture` shows, and the box that it was drawn for. @type {Frame | null} */
let frame = null;
/** What `thumbnail` shows, and the box that it was drawn for. @type {{ form: Form, view: string, box: number[] } | null} */
let backdrop = null;
/** The form whose thumbnails are too slow. @type {Form | null} */
let slowForm = null;

let announceFrame = () => {};
/** @type {Promise<void>} */
export const firstFrame = new Promise((resolve) => (announceFrame = resolve));

/** Device pixels a CSS pixel. */
function density() {
  return Math.min(
    devicePixelRatio,
    Math.sqrt(MOST_PIXELS / (canvas.clientWidth * canvas.clientHeight)),
  );
}

/** The stage's width and height in device pixels. @returns {[number, number]} */
export function stagePixels() {
  return [Math.round(canvas.clientWidth * density()), Math.round(canvas.clientHeight * density())];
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
  announceFrame();
  showStageDepth(frame.depth, Boolean(frame.form.depth));
}

/** @param {Lenses} lenses */
export function paint(lenses) {
  if (!frame) return;
  clear();
  const isSamePicture = ["pattern", "flip", "rotate"].every(
    (key) => (frame?.form[key] ?? "") === (lenses.form[key] ?? ""),
  );
  if (!isSamePicture) return put(picture, frame.box);

  const needed = boxOf(lenses.lens, lenses.lens.view());
  const followed = boxOf(lenses.lens, frame.form.view);
  const isUseful = isNear(followed, frame.box);
  if (isUseful && covers(followed, needed)) return put(picture, followed);

  // With nothing to fill the rest, the frame stays where it was drawn.
  const behind = placeThumbnail(lenses, needed) ?? drawThumbnail(lenses);
  if (!behind) return put(picture, frame.box);
  put(thumbnail, behind);
  if (isUseful) put(picture, followed);
}

/** Setting a canvas's size allocates it again, even if that is the same. */
function clear() {
  const [width, height] = stagePixels();
  if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
  else canvas.getContext("2d")?.clearRect(0, 0, width, height);
}

/** Whether a picture that was drawn for one box may be stretched to another. @param {number[]} box @param {number[]} drawnFor */
function isNear(box, drawnFor) {
  const magnification = Math.max(box[2] / drawnFor[2], box[3] / drawnFor[3]);
  return Math.max(magnification, 1 / magnification) <= MOST_MAGNIFICATION;
}

/** @param {HTMLCanvasElement} image @param {number[]} box */
function put(image, [left, top, width, height]) {
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = context.createPattern(chequer, "repeat") ?? CHEQUER.colors[0];
  context.fillRect(left, top, width, height);
  context.drawImage(image, left, top, width, height);
}

/** Whether one box has all of another that is on the canvas. @param {number[]} outer @param {number[]} inner */
function covers(outer, inner) {
  return [canvas.width, canvas.height].every((side, axis) => {
    /** @param {number[]} box */
    const end = (box) => box[axis] + box[axis + 2];
    return outer[axis] <= Math.max(inner[axis], 0) && end(outer) >= Math.min(end(inner), side);
  });
}

/** The box of the last thumbnail, if that still serves. @param {Lenses} lenses @param {number[]} needed */
function placeThumbnail({ form, lens }, needed) {
  if (backdrop?.form !== form) return undefined;
  const box = boxOf(lens, backdrop.view);
  return isNear(box, backdrop.box) && covers(box, needed) ? box : undefined;
}

/** The box of a new thumbnail, if one could be drawn. @param {Lenses} lenses */
function drawThumbnail({ form, lens }) {
  if (form === slowForm) return undefined;
  const start = performance.now();
  const wider = lens.copy();
  wider.zoom(1 / THUMBNAIL_REACH, canvas.clientWidth / 2, canvas.clientHeight / 2);
  const view = wider.view();
  const { value: rgba } = attempt(() => wider.thumbnail(THUMBNAIL_PIXELS));
  wider.free();
  if (performance.now() - start > SLOW_THUMBNAIL_MS) slowForm = form;
  if (!rgba) return undefined;

  putImage(new ImageData(new Uint8ClampedArray(rgba.buffer), THUMBNAIL_PIXELS), thumbnail);
  backdrop = { form, view, box: boxOf(lens, view) };
  return backdrop.box;
}

function drawChequer() {
  const { side, colors } = CHEQUER;
  const tile = create("canvas", { width: `${2 * side}`, height: `${2 * side}` });
  const context = tile.getContext("2d");
  if (!context) return tile;
  context.fillStyle = colors[0];
  context.fillRect(0, 0, 2 * side, 2 * side);
  context.fillStyle = colors[1];
  context.fillRect(side, 0, side, side);
  context.fillRect(0, side, side, side);
  return tile;
}
