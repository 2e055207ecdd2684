// The download as it will be, in place of the stage.

import { byId, create } from "./dom.js";
import { Lane } from "./lane.js";
import { inPageWords } from "./wording.js";

const sample = byId("sample", HTMLElement);
const lane = new Lane();

/** The form that is shown or on its way, as JSON. Empty while the preview is closed. */
let wanted = "";
let url = "";

/** @param {Form} form */
export async function showPreview(form) {
  const json = form.preview ? JSON.stringify(form) : "";
  if (json === wanted) return;
  wanted = json;
  sample.hidden = !json;
  sample.ariaBusy = byId("toggle-preview", HTMLElement).ariaPressed = String(json !== "");
  if (!json) {
    sample.replaceChildren();
    return lane.cancel();
  }
  const outcome = await lane.run("write", json, true);
  const element = outcome && (await elementOf(outcome));
  if (!element || json !== wanted) return;
  sample.replaceChildren(element);
  URL.revokeObjectURL(url);
  url = element instanceof HTMLImageElement ? element.src : "";
  sample.ariaBusy = "false";
}

/** @param {Outcome<Blob>} outcome */
async function elementOf({ value: file, problem }) {
  if (problem) return create("p", {}, `No preview: ${inPageWords(problem).text}.`);
  if (file.type.startsWith("text/")) return create("pre", { tabindex: "0" }, await file.text());
  const image = create("img", { src: URL.createObjectURL(file), alt: "The download" });
  // Until it is decoded, an image would show as an icon.
  return image.decode().then(
    () => image,
    () => create("p", {}, "No preview: the browser cannot show this picture."),
  );
}
