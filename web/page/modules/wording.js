// The library's messages as sentences in the page's words: an option is called by its field's label.

import { fieldOf } from "./fields.js";

/** An option's key and any value, as the crate marks them. */
const OPTION = /\uE000([a-z-]+) ([^\uE000]*)\uE000/g;

/** @param {string} key @param {string} [value] */
const option = (key, value = "") => `\uE000${key} ${value}\uE000`;

/** Options that the page sets in some other way than by typing a value. @type {Record<string, string>} */
const PHRASES = { depth: "an empty Depth", crop: "a closer view" };

/** Advice for a command line, and the same for this page. @type {[string | RegExp, string][]} */
const REWORDINGS = [
  [`move the window of ${option("crop")}`, "move the view"],
  [`, even with ${option("crop")}`, ", and not of the view"],
  [`, with ${option("crop")} for`, ", and zoom in for"],
  ["a smaller window", PHRASES.crop],
  [`set both ${option("fg")} and ${option("bg")}`, "change the Foreground or the Background"],
  [
    `use ${option("invert")} ${option("bg", "none")}`,
    "turn on Invert, and type “none” in Background",
  ],
  [/a size such as \uE000width (\d+)\uE000/, "a Size such as $1x$1"],
  ["put a line break itself in the text", "copy the command and type a line break there"],
  [
    `use ${option("font")} to choose a font that has it`,
    "use other characters; only the command takes other fonts",
  ],
  ["depth or scale", "depth"],
  ["leave it out, or else", "clear this field or"],
  ["leave it out", "clear this field"],
  [/\badd (?=\uE000)/g, "use "],
  [/\bwrite (?=[A-Z]{3}|WebP|any format)/g, "save as "],
];

/** Between the ways out that a hint lists. */
const SEPARATOR = /(; or |; |, or | or (?=\uE000)|, (?!as in|such as|and|which|so|with|use))/;

const ELSEWHERE = "the command can do more than this page";

/** @param {string} key */
const nameOf = (key) => PHRASES[key] ?? fieldOf(key)?.labels?.[0].textContent;

/** @param {Problem} problem */
export function inPageWords({ key, message, hint }) {
  // Beside its field, a message need not start with the field's name.
  const cause = message
    .replace(`${option(key ?? "")}: `, "")
    .replace("the guard is", "the limit is");
  return { text: sentence(cause), hint: hint ? sentence(offered(reworded(hint))) : "" };
}

/** The keys of the options that a hint names. @param {Problem} problem */
export function optionsInHint({ hint }) {
  return [...(hint ?? "").matchAll(OPTION)].map(([, key]) => key);
}

/** @param {string} text */
function sentence(text) {
  const named = text.replace(
    OPTION,
    (_, key, value) => (nameOf(key) ?? key) + (value && ` “${value}”`),
  );
  return named.charAt(0).toUpperCase() + named.slice(1) + (/[.?]$/.test(named) ? "" : ".");
}

/** @param {string} hint */
function reworded(hint) {
  return REWORDINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), hint);
}

/** Leaves out the ways out that need an option which the page lacks. @param {string} hint */
function offered(hint) {
  /** @param {string} way */
  const isOffered = (way) => [...way.matchAll(OPTION)].every(([, key]) => nameOf(key));
  if (isOffered(hint)) return hint;
  const ways = hint.split(SEPARATOR).filter((way, index) => index % 2 === 0 && isOffered(way));
  if (ways.length < 2) return ways[0] ?? ELSEWHERE;
  return `${ways.slice(0, -1).join(", ")}, or ${ways.at(-1)}`;
}
