// The field for a pattern's text. It waits for text that is only begun, and keeps text that a
// click would replace.

import { byId, onClick } from "./dom.js";
import { choices } from "./engine.js";
import { report } from "./messages.js";
import { isUnfinished } from "./unfinished.js";

/** @type {Problem} */
const WAITING = {
  key: "pattern",
  message: ["the picture waits for the rest"],
  hint: ["a mask looks like “10/11”, and a rule like “1 -> 10/11”"],
};

const field = byId("pattern", HTMLTextAreaElement);
const examples = byId("examples", HTMLSelectElement);
const button = byId("bring-back", HTMLButtonElement);

/** The form's pattern. */
let current = "";
/** The last mask that was drawn. Each stroke replaces it, which loses nothing. */
let drawn = "";
/** The user's own patterns that were replaced, the newest last. @type {string[]} */
let replaced = [];
let isWaiting = false;

/** @param {(pattern: string) => void} use */
export function setUpRules(use) {
  field.addEventListener("input", () => {
    setWaiting(isUnfinished(field.value));
    if (!isWaiting) use(field.value);
  });
  field.addEventListener("blur", () => {
    if (!isWaiting) return;
    setWaiting(false);
    use(field.value);
  });
  examples.addEventListener("input", () => {
    // The first line is only their heading.
    if (!examples.value) return;
    keepPattern();
    use(examples.value);
  });
  onClick("bring-back", () => {
    const pattern = replaced.findLast((text) => text !== current);
    if (pattern === undefined) return;
    // What it replaces goes to the far end, so that more clicks go through them all.
    if (isOwn(current)) replaced = [current, ...replaced.filter((text) => text !== current)];
    use(pattern);
  });
}

/** @param {Form} form */
export function showRules({ pattern }) {
  if (pattern !== current) setWaiting(false);
  current = pattern;
  // Setting the same text again would move the caret.
  if (!isWaiting && field.value !== pattern) field.value = pattern;
  examples.value = isExample(pattern) ? pattern : "";
  button.ariaDisabled = String(replaced.every((text) => text === pattern));
}

/** To be called before a click replaces the pattern. */
export function keepPattern() {
  if (isOwn(current)) replaced = [...replaced.filter((text) => text !== current), current];
}

/** To be called before a stroke on the grid replaces the pattern. @param {string} mask */
export function keepUnlessDrawn(mask) {
  if (current !== drawn) keepPattern();
  drawn = mask;
}

/** @param {boolean} waits */
function setWaiting(waits) {
  isWaiting = waits;
  report("typing", waits ? { notes: [WAITING] } : {});
}

/** @param {string} text */
function isExample(text) {
  return [...examples.options].some(({ value }) => value === text);
}

/** @param {string} text */
function isOwn(text) {
  return !isExample(text) && !choices.patterns.some(({ name }) => name === text);
}
