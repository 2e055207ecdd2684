// Says which field has made the page give up its own palette.

import { byId } from "./dom.js";
import { reviewOf } from "./engine.js";

/** The fields that can do so, each with the reason. */
const REASONS = {
  bg: "to suit your Background",
  fg: "so that your Foreground shows",
  fill: "so that your Fill shows",
  depth: "so that each step is clear",
};

const note = byId("palette-note", HTMLElement);

/** @param {Settled} settled */
export function showPaletteNote({ form, review }) {
  const isLeftToPage = form.suggest && !form.palette && !form["color-by"];
  const reason = isLeftToPage && review && !review.values.palette && reasonIn(form);
  note.hidden = !reason;
  if (reason)
    note.textContent = `The automatic palette is off, ${reason}. For more colours, pick a Palette.`;
}

/** Empties those fields in turn until the palette is back, so only the crate has the rules. @param {Form} form */
function reasonIn(form) {
  let without = form;
  for (const [key, reason] of Object.entries(REASONS).filter(([key]) => form[key])) {
    without = { ...without, [key]: "" };
    if (reviewOf(without).value?.values.palette) return reason;
  }
  return undefined;
}
