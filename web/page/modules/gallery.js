// The built-in patterns, as thumbnails to pick from.

import { byId, create, putImage } from "./dom.js";
import { choices } from "./engine.js";
import { Lane } from "./lane.js";

const THUMBNAIL_PIXELS = 162;
/** The thumbnails' colours, which show on both schemes' backgrounds. */
const LOOK = { fg: "#7c66e8", bg: "none" };

const thumbnails = choices.patterns.map((pattern) => {
  const canvas = create("canvas");
  const button = create("button", { type: "button" }, canvas, pattern.name);
  return { pattern, canvas, button };
});

/** @param {(pattern: Builtin) => void} pick */
export function setUpGallery(pick) {
  for (const { pattern, button } of thumbnails) {
    button.addEventListener("click", () => pick(pattern));
    byId("gallery", HTMLElement).append(button);
  }
}

export async function drawGallery() {
  const lane = new Lane();
  for (const { pattern, canvas } of thumbnails) {
    const form = JSON.stringify({ ...LOOK, pattern: pattern.name, view: pattern.thumbnailView });
    const lens = new wasm_bindgen.Lens(form, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS);
    const [, , width, height] = lens.place(pattern.thumbnailView).map(Math.round);
    lens.free();
    const outcome = await lane.run("draw", form, width, height);
    if (outcome?.value) putImage(outcome.value.image, canvas);
  }
  lane.cancel();
}

/** @param {Form} form */
export function showGallery(form) {
  for (const { pattern, button } of thumbnails) {
    button.ariaPressed = String(pattern.name === form.pattern);
  }
}
