// Holds the form, which is the page's one state. Each part shows it, and may ask for a change to it.

import { setUpCopying, showCommand } from "./copy.js";
import { byId, onClick } from "./dom.js";
import { setUpDownload, showDownload } from "./download.js";
import { reviewOf, ruleOf } from "./engine.js";
import { setUpFields, showFields } from "./fields.js";
import { firstFrame } from "./frame.js";
import { drawGallery, setUpGallery, showGallery } from "./gallery.js";
import { setUpGestures } from "./gestures.js";
import { endStep, readStep, recordChange, recordMove } from "./history.js";
import { setUpMask, showMask } from "./mask.js";
import { report } from "./messages.js";
import { abandonMove, finishMove, setUpMotion } from "./motion.js";
import { showPaletteNote } from "./palette-note.js";
import { showPreview, showUnseen } from "./preview.js";
import { keepPattern, keepUnlessDrawn, setUpRules, showRules } from "./rules.js";
import * as stage from "./stage.js";

const WHOLE_PICTURE = { view: "", pose: "" };

/** A view is a place in one picture, and these fields make another, as a new pattern does. */
const ENDS_VIEW = ["flip", "rotate"];
/** The fields that change which depth suits a zoom. */
const REFITS_VIEW = [
  "depth",
  "grid",
  "numbers",
  "cell-label",
  "line",
  "outline",
  "hairline",
  "suggest",
];
/** The formats that have no colours. */
const UNLIKE_THE_STAGE = ["txt", "pbm", "dxf"];

/** Only what the user chose. @type {Form} */
let form = {};
/** @type {Settled} */
let settled = { form };
/** The options in use. They stay while a field is wrong, so that no other field changes. @type {Form} */
let values = {};
/** The last pattern that was not wrong, as the library writes it. */
let goodRule = "";
/** The last good text of the fields that the view's depth was fitted to. */
let fittedTo = "";

function showForm() {
  goodRule = ruleOf(form.pattern) ?? goodRule;
  stage.show(form);
  const shown = stage.asShown(form);
  const { value: review, problem } = reviewOf(shown);
  settled = { form: shown, review };
  report("review", { error: problem, notes: review?.idle });
  values = review?.values ?? values;
  showFields(form, values);
  showUnseen(settled);
  showPaletteNote(settled);
  showCommand(review);
  for (const show of [showGallery, showRules, showMask, showDownload]) show(shown);
  showPreview(settled);
}

/** Whatever acts on the form gets it from here, and so has the view that a move is going to. */
function settle() {
  finishMove();
  return settled;
}

function followAddress() {
  abandonMove();
  const address = readStep();
  form = address.form;
  fittedTo = refittingText();
  report("address", { error: address.problem });
  showForm();
}

function refittingText() {
  return JSON.stringify(REFITS_VIEW.map((key) => form[key] ?? ""));
}

/** Gives the view the depth that suits the form. A typo, and mending it, leave the view alone. */
function refitView() {
  if (!settled.review || refittingText() === fittedTo) return;
  fittedTo = refittingText();
  if (!form.view || form.depth) return;
  // A camera that has moved takes the depth that suits its zoom.
  stage.steer((goal) => goal.pan(0, 0));
  update(stage.position());
}

/** @param {Form} changes */
function change(changes) {
  finishMove();
  const isSheet = /\d *(\.\.|,) *\d/.test(changes.depth ?? "");
  const needsPreview = isSheet || UNLIKE_THE_STAGE.includes(changes.format);
  const isNewPattern = "pattern" in changes && (ruleOf(changes.pattern) ?? goodRule) !== goodRule;
  const endsView = isNewPattern || ENDS_VIEW.some((key) => key in changes);
  update({
    ...(endsView && WHOLE_PICTURE),
    ...(needsPreview && { preview: "on" }),
    ...changes,
  });
  refitView();
  recordChange(settled.form, Object.keys(changes).join());
}

/** What a move changes in the form. */
function movedTo() {
  return { ...WHOLE_PICTURE, ...stage.position() };
}

function comeToRest() {
  update(movedTo());
  recordMove(settled.form);
  endStep();
}

/** @param {Form} changes */
function update(changes) {
  form = { ...form, ...changes };
  report("address");
  showForm();
}

/** A depth that suited one pattern may make a blur of another. @param {Builtin} pattern */
function pick({ name, clearDepth }) {
  endStep();
  keepPattern();
  change({
    pattern: name,
    ...WHOLE_PICTURE,
    ...(Number(form.depth) > clearDepth && { depth: "" }),
  });
}

byId("startup", HTMLElement).remove();
setUpFields(change);
setUpRules((pattern) => change({ pattern }));
setUpMask((pattern) => {
  keepUnlessDrawn(pattern);
  change({ pattern });
});
setUpMotion({
  // The address keeps up with a move, so that a reload in the middle of one loses little.
  step: () => recordMove({ ...form, ...movedTo() }),
  rest: comeToRest,
});
setUpGestures({
  showStage: () => form.preview && change({ preview: "" }),
  showAll: () => change(WHOLE_PICTURE),
});
onClick("toggle-preview", () => change({ preview: form.preview ? "" : "on" }));
setUpDownload(settle);
setUpCopying(settle);
setUpGallery(pick);
followAddress();
addEventListener("popstate", followAddress);
new ResizeObserver(() => {
  finishMove();
  showForm();
}).observe(stage.canvas);
// On few cores, the thumbnails would hold up the picture.
firstFrame.then(drawGallery);
