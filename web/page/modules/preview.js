// The page that a download would have, in small, while its options are open.

import { byId } from "./dom.js";
import { Lane } from "./lane.js";

/** The browser decodes the whole PNG to show it. A0 has 14 million. */
const MOST_PIXELS = 20_000_000;

const options = byId("page", HTMLDetailsElement);
const image = byId("preview", HTMLImageElement);
const lane = new Lane();

let form = "";

export function setUpPreview() {
  options.addEventListener("toggle", refresh);
}

/** @param {Form} newForm */
export function showPreview(newForm) {
  form = JSON.stringify({ ...newForm, format: "png" });
  refresh();
}

async function refresh() {
  if (!options.open) return lane.cancel();
  const wanted = form;
  const facts = (await lane.run("describe", wanted))?.value;
  if (!facts || wanted !== form) return;
  image.hidden = facts.width * facts.height > MOST_PIXELS;
  const file = image.hidden ? undefined : (await lane.run("write", wanted))?.value;
  if (!file) return;
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(file);
}
