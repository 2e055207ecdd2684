// The command, the manifest's job and the address, for the clipboard.

import { byId, create, onClick } from "./dom.js";
import { ask } from "./engine.js";

const status = byId("copied", HTMLElement);

/** Those of the last form that could be read. */
let texts = { command: "", job: "" };

/** @param {() => string} address */
export function setUpCopying(address) {
  onClick("copy-command", () => copy(texts.command, "the command"));
  onClick("copy-job", () => copy(texts.job, "the job, for a manifest"));
  onClick("copy-address", () => copy(address(), "the link"));
}

/** @param {Form} form */
export function showCommand(form) {
  texts = ask(form, (json) => JSON.parse(wasm_bindgen.texts(json))).value ?? texts;
  // An option's name gets an element, so that no line ends in its dashes.
  const parts = texts.command.split(/(?<= )(--[a-z-]+)/);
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
