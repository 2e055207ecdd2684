// The form's fields, and the pickers beside them.

import { byId } from "./dom.js";
import { choices } from "./engine.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const controls = byId("controls", HTMLFormElement);
const fields = /** @type {Field[]} */ ([...controls.querySelectorAll("[name]")]);
const pickers = /** @type {Field[]} */ ([...controls.querySelectorAll("[data-sets]")]);
/** The pattern's field has a module of its own. */
const plainFields = fields.filter((field) => field.name !== "pattern");

const UNKNOWN_COLOR = "#808080";

/** What an empty field says while the page has chosen nothing for it. */
const prompts = new Map(fields.map((field) => [field, field.getAttribute("placeholder") ?? ""]));

/** The keys of a form. The last of them have no field. */
export const KEYS = [...fields.map((field) => field.name), "view", "preview"];

/** @param {string | null | undefined} key */
export const fieldOf = (key) => fields.find((field) => field.name === key);

/** @param {string} key */
export const labelOf = (key) => fieldOf(key)?.labels?.[0].textContent;

/** A value as its field shows it, which in a list may be other words. @param {string} key @param {string} value */
export function shownValue(key, value) {
  const field = fieldOf(key);
  const options = field instanceof HTMLSelectElement ? [...field.options] : [];
  return options.find((option) => option.value === value)?.text ?? value;
}

/** Opens a field's group, and gives it the keys. @param {HTMLElement} field */
export function reveal(field) {
  field.closest("details")?.setAttribute("open", "");
  field.scrollIntoView({ block: "center" });
  field.focus();
}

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
  for (const field of [...plainFields, ...pickers]) {
    field.addEventListener("input", () => {
      const text = isSwitch(field) && !field.checked ? "" : field.value;
      const previews = text && "previews" in field.dataset;
      const excluded = text && field.dataset.excludes;
      change({
        [field.dataset.sets ?? field.name]: text,
        ...(excluded && { [excluded]: "" }),
        ...(previews && { preview: "on" }),
      });
    });
  }
  controls.inert = false;
}

/** @param {Form} form @param {Form} values Those in use, the page's own among them. */
export function showFields(form, values) {
  for (const field of plainFields) {
    const [text = "", chosen] = [form[field.name], form[field.name] ? "" : values[field.name]];
    if (isSwitch(field)) field.checked = text !== "";
    // Setting the same text again would move the caret.
    else if (field.value !== text) field.value = text;

    if (!(field instanceof HTMLSelectElement)) {
      field.placeholder = chosen || (prompts.get(field) ?? "");
    } else if (field.options[0].text.startsWith("auto")) {
      field.options[0].text = chosen ? `auto: ${shownValue(field.name, chosen)}` : "auto";
    }
  }
  for (const picker of pickers) {
    const key = picker.dataset.sets ?? "";
    const text = form[key] ?? "";
    if (picker instanceof HTMLSelectElement) {
      picker.value = [...picker.options].some(({ value }) => value === text) ? text : "";
    } else {
      const color = swatch(text || (values[key] ?? ""));
      picker.value = color ?? UNKNOWN_COLOR;
      picker.classList.toggle("unknown", !color);
    }
  }
}

const scratch = document.createElement("canvas").getContext("2d");

/** A colour as #rrggbb, which is all that a picker takes, if it has that form. @param {string} color */
function swatch(color) {
  if (!scratch) return undefined;
  // A text that is no colour leaves the style as it was.
  scratch.fillStyle = "transparent";
  scratch.fillStyle = color;
  return scratch.fillStyle.startsWith("#") ? scratch.fillStyle : undefined;
}
