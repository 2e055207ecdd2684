// The library's messages in the page's words: an option is called by its field's label.

import { fieldOf } from "./fields.js";

/** An option's key and any value, as the crate marks them. */
const OPTION = /\uE000([a-z-]+) ([^\uE000]*)\uE000/g;

/** Options that the page sets in some other way than by typing a value. @type {Record<string, string>} */
const PHRASES = { depth: "an empty Depth", crop: "the view" };

const ELSEWHERE = "the command can do more than this page";

/** @param {string} key */
const nameOf = (key) => PHRASES[key] ?? fieldOf(key)?.labels?.[0].textContent;

/** @param {string} text */
function named(text) {
  return text.replace(OPTION, (_, key, value) => (nameOf(key) ?? key) + (value && ` “${value}”`));
}

/** Leaves out the ways out that need an option which the page lacks. @param {string} hint */
function offered(hint) {
  /** @param {string} way */
  const isOffered = (way) => [...way.matchAll(OPTION)].every(([, key]) => nameOf(key));
  const ways = hint.split(/(?=; |, or )/).filter(isOffered);
  return ways.join("").replace(/^(; |, or )/, "") || ELSEWHERE;
}

/** @param {Problem} problem */
export function inPageWords({ key, message, hint }) {
  // Beside its field, a message need not start with the field's name.
  const text = named(message.replace(`\uE000${key} \uE000: `, ""));
  return { text, hint: hint ? named(offered(hint)) : "" };
}
