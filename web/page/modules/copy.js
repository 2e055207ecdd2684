// The command, the manifest's job and the address, for the clipboard.

import { byId, create, onClick } from "./dom.js";

const status = byId("copied", HTMLElement);

/** None while a field is wrong. @type {Review | undefined} */
let texts;

/** @param {() => string} address */
export function setUpCopying(address) {
  onClick("copy-command", () => texts && copy(texts.command, "the command"));
  onClick("copy-job", () => texts && copy(texts.job, "the job, for a manifest"));
  onClick("copy-address", () => copy(address(), "the link"));
}

/** @param {Review | undefined} review */
export function showCommand(review) {
  texts = review;
  for (const id of ["copy-command", "copy-job"]) byId(id, HTMLButtonElement).disabled = !texts;
  const command = texts?.command ?? "There is no command while a field is wrong.";
  // An option's name gets an element, so that no line ends in its dashes.
  const parts = command.split(/(?<= )(--[a-z-]+)/);
  byId("command", HTMLElement).replaceChildren(
    ...parts.map((part, index) => (index % 2 ? create("span", {}, part) : part)),
  );
  status.replaceChildren();
}

/** @param {string} text @param {string} name */
async function copy(text, name) {
  try {
    await navigator.clipboard.writeText(text);
    status.replaceChildren(`Copied ${name}.`);
  } catch {
    // A page that is served without TLS has no clipboard.
    const field = create("textarea", { readonly: "", "aria-label": name }, text);
    status.replaceChildren(
      "The browser keeps the clipboard from this page. Copy it from here:",
      field,
    );
    field.focus();
    field.select();
  }
}
