// Holds the form, and joins the parts: each shows the form, and may ask for a change to it.

import { addressOf, readAddress, writeAddress } from "./address.js";
import { setUpCopying, showCommand } from "./copy.js";
import { setUpDownload, showDownload } from "./download.js";
import { setUpFields, showFields } from "./fields.js";
import { setUpGallery, showGallery } from "./gallery.js";
import { halt, setUpGestures } from "./gestures.js";
import { setUpMask, showMask } from "./mask.js";
import { report } from "./messages.js";
import { setUpPreview, showPreview } from "./preview.js";
import * as stage from "./stage.js";

/** @type {Form} */
let form = {};

function showForm() {
  halt();
  for (const show of [stage.show, showFields, showGallery, showMask]) show(form);
  for (const show of [showCommand, showDownload, showPreview]) show(stage.asShown(form));
}

function followAddress() {
  const address = readAddress();
  form = address.form;
  report("address", address.problem);
  showForm();
}

/** @param {Form} changes */
function change(changes) {
  // A view is a place in one pattern.
  form = { ...form, ...("pattern" in changes && { view: "" }), ...changes };
  report("address");
  showForm();
  writeAddress(form);
  // A depth that is set free catches up with the zoom.
  if (changes.depth === "" && form.view) {
    stage.move((lens) => lens.pan(0, 0));
    change({ view: stage.view() });
  }
}

/** A pattern without holes has no levels to colour, so it trades those for copies. @param {Builtin} pattern */
function pick({ name, hasHoles }) {
  const lacksLevels = form["color-by"] === "level" && !hasHoles;
  change({ pattern: name, ...(lacksLevels && { "color-by": "copy" }) });
}

setUpFields(change);
setUpMask((pattern) => change({ pattern }));
setUpGestures({ rest: () => change({ view: stage.view() }), showAll: () => change({ view: "" }) });
setUpDownload();
setUpPreview();
setUpCopying(() => addressOf(form));
setUpGallery(pick);
followAddress();
addEventListener("popstate", followAddress);
new ResizeObserver(showForm).observe(stage.canvas);
