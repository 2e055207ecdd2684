// The library's messages as sentences in the page's words: an option is called by its field's label.

import { labelOf, shownValue } from "./fields.js";

/** Options that the page sets in some other way than by typing a value. @type {Record<string, string>} */
const PHRASES = { depth: "an empty Depth", crop: "a zoomed view" };

/** @param {Part} part */
const isOption = (part) => typeof part !== "string";

/** @param {string} key */
const nameOf = (key) => PHRASES[key] ?? labelOf(key);

/**
 * The cause as a sentence of its own, or as what follows the label of the field that it is about.
 * @param {Problem} problem
 * @param {string} [fieldKey]
 */
export function causeOf({ message }, fieldKey) {
  if (!fieldKey) return capitalised(sentence(message));
  const [first, ...rest] = message;
  const opensWithField = isOption(first) && first.key === fieldKey;
  if (!opensWithField) return `: ${sentence(message)}`;
  return quotedValue(first) + sentence(rest);
}

/** The way out. One that needs an option which the page lacks is for the command. @param {Problem} problem */
export function hintOf({ hint = [] }) {
  if (hint.length === 0) return "";
  const isForCommand = optionsIn(hint).some((key) => !nameOf(key));
  return capitalised((isForCommand ? "in the command, " : "") + sentence(hint));
}

/** The keys of the options that some words name. @param {Part[]} words */
export function optionsIn(words) {
  return words.filter(isOption).map(({ key }) => key);
}

/** @param {Part[]} words */
function sentence(words) {
  /** On a command line, a space is all that two options need between them. @param {Part} part @param {number} index */
  const joined = (part, index) =>
    part === " " && isOption(words[index - 1] ?? "") && isOption(words[index + 1] ?? "")
      ? " with "
      : part;
  const text = words.map(joined).map(textOf).join("");
  return /[.?]$/.test(text) ? text : `${text}.`;
}

/** @param {Part} part */
function textOf(part) {
  return isOption(part) ? (nameOf(part.key) ?? `--${part.key}`) + quotedValue(part) : part;
}

/** @param {NamedOption} option */
function quotedValue({ key, value }) {
  return value ? ` “${shownValue(key, value)}”` : "";
}

/** @param {string} text */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
