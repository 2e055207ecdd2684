// The download as it will be, in place of the stage.

import { byId, create, putImage } from "./dom.js";
import { labelOf } from "./fields.js";
import { stagePixels } from "./frame.js";
import { Lane } from "./lane.js";
import { readPbm } from "./pbm.js";
import { causeOf, hintOf } from "./wording.js";

const sample = byId("sample", HTMLElement);
const unseen = byId("unseen", HTMLElement);
const lane = new Lane();

/** The form that is shown or on its way, and the size for it. Empty while the preview is closed. */
let wanted = "";
let url = "";

/** @param {Settled} settled */
export async function showPreview({ form, review }) {
  const json = form.preview ? JSON.stringify(form) : "";
  const request = json && `${json} ${stagePixels()}`;
  if (request === wanted) return;
  wanted = request;
  sample.hidden = !json;
  document.body.classList.toggle("previewing", json !== "");
  sample.ariaBusy = byId("toggle-preview", HTMLElement).ariaPressed = String(json !== "");
  if (!json) {
    sample.replaceChildren();
    return lane.cancel();
  }
  const outcome = await lane.run("preview", json, ...stagePixels());
  // A mistake has its message on the board, and leaves the last good picture where it is.
  const isMistake = outcome?.problem !== undefined && !outcome.problem.isBrowserLimit;
  const element = outcome && !isMistake && (await elementOf(outcome));
  if (!outcome || request !== wanted) return;
  if (element) {
    element.classList.toggle("hairline", review?.isHairline === true);
    put(element);
  }
  sample.classList.toggle("outdated", isMistake);
  sample.ariaBusy = "false";
}

/** @param {HTMLElement} element */
function put(element) {
  sample.replaceChildren(element);
  URL.revokeObjectURL(url);
  url = element instanceof HTMLImageElement ? element.src : "";
}

/** While the preview is closed, names what only it shows. @param {Settled} settled */
export function showUnseen({ form, review }) {
  const keys = form.preview ? [] : (review?.unlikeStage ?? []);
  const labels = new Intl.ListFormat("en-GB").format(keys.map((key) => `“${labelOf(key)}”`));
  unseen.hidden = keys.length === 0;
  unseen.textContent = `The download looks different, because of ${labels}: see Preview.`;
}

/** @param {Outcome<Blob>} outcome */
async function elementOf({ value: file, problem }) {
  if (problem)
    return create("p", {}, `There is no preview. ${causeOf(problem)} ${hintOf(problem)}`);
  if (file.type.startsWith("text/")) return create("pre", { tabindex: "0" }, await file.text());
  if (file.type === "image/x-portable-bitmap") {
    const canvas = create("canvas", { role: "img", "aria-label": "The download" });
    putImage(await readPbm(file), canvas);
    return fitted(canvas, canvas.width, canvas.height);
  }
  const image = create("img", { src: URL.createObjectURL(file), alt: "The download" });
  // Until it is decoded, an image would show as an icon.
  return image.decode().then(
    () => fitted(image, image.naturalWidth, image.naturalHeight),
    () => create("p", {}, "There is no preview, since the browser cannot show this picture."),
  );
}

/** Makes a picture as large as fits. @param {HTMLElement} picture @param {number} width @param {number} height */
function fitted(picture, width, height) {
  picture.classList.add("picture");
  picture.classList.toggle("enlarged", width < sample.clientWidth && height < sample.clientHeight);
  picture.style.setProperty("--shape", `${width / height}`);
  return picture;
}
