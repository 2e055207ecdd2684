// Holds the form, which is the page's one state. Each part shows it, and may ask for a change to it.

import { addressOf, readAddress, writeAddress } from "./address.js";
import { setUpCopying, showCommand } from "./copy.js";
import { byId, onClick } from "./dom.js";
import { setUpDownload, showDownload } from "./download.js";
import { ask } from "./engine.js";
import { setUpFields, showFields } from "./fields.js";
import { setUpGallery, showGallery } from "./gallery.js";
import { halt, setUpGestures } from "./gestures.js";
import { setUpMask, showMask } from "./mask.js";
import { report } from "./messages.js";
import { showPreview } from "./preview.js";
import * as stage from "./stage.js";

/** A view is a place in one picture, and these make another. */
const ENDS_VIEW = ["pattern", "flip", "rotate"];
/** These change which depth suits a zoom. */
const REFITS_VIEW = ["depth", "grid", "numbers", "line", "suggest"];

/** Only what the user chose. @type {Form} */
let form = {};

function showForm() {
  halt();
  stage.show(form);
  const shown = stage.asShown(form);
  /** @type {Outcome<Review>} */
  const { value: review, problem } = ask(shown, (json) => JSON.parse(wasm_bindgen.review(json)));
  report("review", { error: problem, notes: review?.idle });
  showFields(form, review?.values ?? {});
  showCommand(review);
  for (const show of [showGallery, showMask, showDownload, showPreview]) show(shown);
}

function followAddress() {
  const address = readAddress();
  form = address.form;
  report("address", { error: address.problem });
  showForm();
}

/** @param {Form} changes */
function change(changes) {
  /** @param {string[]} keys */
  const touches = (keys) => keys.some((key) => key in changes);
  const isSheet = /\d *(\.\.|,) *\d/.test(changes.depth ?? "");
  form = {
    ...form,
    ...(touches(ENDS_VIEW) && { view: "" }),
    ...(isSheet && { preview: "on" }),
    ...changes,
  };
  report("address");
  showForm();
  writeAddress(stage.asShown(form));
  if (touches(REFITS_VIEW) && form.view && !form.depth) {
    stage.move((lens) => lens.pan(0, 0));
    change({ view: stage.view() });
  }
}

/** A depth that suited one pattern may make a blur of another. @param {Builtin} pattern */
function pick({ name, clearDepth }) {
  change({ pattern: name, ...(Number(form.depth) > clearDepth && { depth: "" }) });
}

function showAll() {
  stage.move((lens) => lens.zoom(0, 0, 0));
  change({ view: "" });
}

byId("startup", HTMLElement).remove();
setUpFields(change);
setUpMask((pattern) => change({ pattern }));
setUpGestures({
  start: () => form.preview && change({ preview: "" }),
  // The address keeps up with a move, so that a reload in the middle of one loses little.
  step: () => writeAddress({ ...form, view: stage.view() }),
  rest: () => change({ view: stage.view() }),
  showAll,
});
onClick("toggle-preview", () => change({ view: stage.view(), preview: form.preview ? "" : "on" }));
setUpDownload();
setUpCopying(() => addressOf(stage.asShown(form)));
setUpGallery(pick);
followAddress();
addEventListener("popstate", followAddress);
new ResizeObserver(showForm).observe(stage.canvas);
