// The command, the manifest's job and the address, for the clipboard.

import { addressOf } from "./address.js";
import { byId, create, onClick } from "./dom.js";

const status = byId("copied", HTMLElement);

/** @type {Review | undefined} */
let reviewed;
/** Whether the library refused the download that was last checked. */
let isRefused = false;

/** @param {() => Settled} settle */
export function setUpCopying(settle) {
  onClick("copy-command", () => copy(settle().review?.command, "the command"));
  onClick("copy-job", () =>
    copy(settle().review?.job, "the batch job, for “fractal-export batch”"),
  );
  onClick("copy-address", () => copy(addressOf(settle().form), "the link"));
}

/** A command that would fail is not offered. @param {boolean} refuses */
export function showRefusal(refuses) {
  if (refuses === isRefused) return;
  isRefused = refuses;
  showCommand(reviewed);
}

/** @param {Review | undefined} review */
export function showCommand(review) {
  reviewed = review;
  const offered = isRefused ? undefined : review;
  for (const id of ["copy-command", "copy-job"]) byId(id, HTMLButtonElement).disabled = !offered;
  const command = offered?.command ?? "There is no command while something is wrong.";
  // An option's name gets an element, so that no line ends in its dashes.
  const parts = command.split(/(?<= )(--[a-z-]+)/);
  byId("command", HTMLElement).replaceChildren(
    ...parts.map((part, index) => (index % 2 ? create("span", {}, part) : part)),
  );
  status.replaceChildren();
}

/** @param {string | undefined} text @param {string} name */
async function copy(text, name) {
  if (!text) return;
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
