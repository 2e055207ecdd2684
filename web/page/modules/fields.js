// The form's fields, and the pickers beside them.

import { byId } from "./dom.js";
import { choices } from "./engine.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const controls = byId("controls", HTMLFormElement);
const fields = /** @type {Field[]} */ ([...controls.querySelectorAll("[name]")]);
const pickers = /** @type {Field[]} */ ([...controls.querySelectorAll("[data-sets]")]);

/** The keys of a form. The view is the one without a field. */
export const KEYS = [...fields.map((field) => field.name), "view"];

/** @param {Field} field @returns {field is HTMLInputElement & { type: "checkbox" }} */
const isSwitch = (field) => field.type === "checkbox";

/** @param {(changes: Form) => void} change */
export function setUpFields(change) {
  byId("format", HTMLSelectElement).append(
    ...choices.formats.map((name) => new Option(name.toUpperCase(), name)),
  );
  byId("schemes", HTMLSelectElement).append(
    new Option("schemes…", ""),
    ...choices.palettes.map((name) => new Option(name)),
  );
  controls.addEventListener("submit", (event) => event.preventDefault());
  for (const field of [...fields, ...pickers]) {
    field.addEventListener("input", () => {
      change({
        [field.dataset.sets ?? field.name]: isSwitch(field) && !field.checked ? "" : field.value,
      });
    });
  }
}

/** @param {Form} form */
export function showFields(form) {
  for (const field of fields) {
    const text = form[field.name] ?? "";
    if (isSwitch(field)) field.checked = text !== "";
    // Setting the same text again would move the caret.
    else if (field.value !== text) field.value = text;
  }
  for (const picker of pickers) {
    const { value, placeholder } = byId(picker.dataset.sets ?? "", HTMLInputElement);
    if (picker.type === "color") picker.value = swatch(value || placeholder);
    else picker.value = choices.palettes.includes(value) ? value : "";
  }
}

const scratch = document.createElement("canvas").getContext("2d");

/** A colour as #rrggbb, which is all that a picker takes. @param {string} color */
function swatch(color) {
  const unknown = "#808080";
  if (!scratch) return unknown;
  scratch.fillStyle = unknown;
  scratch.fillStyle = color;
  return scratch.fillStyle.startsWith("#") ? scratch.fillStyle : unknown;
}
