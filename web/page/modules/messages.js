// Problems and warnings, each beside what it is about.

import { byId, create } from "./dom.js";

/** @typedef {"address" | "stage" | "download"} Source */

/** @type {Map<Source, { problem?: Problem, warnings: string[] }>} */
const reports = new Map();

/**
 * Replaces what a source said before.
 * @param {Source} source
 * @param {Problem} [problem]
 * @param {string[]} [warnings]
 */
export function report(source, problem, warnings = []) {
  const before = JSON.stringify(reports.get(source));
  reports.set(source, { problem, warnings });
  // A screen reader would read out again whatever is put back.
  if (before !== JSON.stringify(reports.get(source))) showAll();
}

function showAll() {
  for (const message of document.querySelectorAll(".error, .warning")) message.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
  const said = new Set();
  /** @param {string} text */
  const isNew = (text) => !said.has(text) && said.add(text);
  for (const source of /** @type {Source[]} */ (["address", "stage", "download"])) {
    const { problem, warnings = [] } = reports.get(source) ?? {};
    const place = byId(source === "download" ? "download-notices" : "notices", HTMLElement);
    if (problem && isNew(problem.message)) showProblem(problem, place);
    place.append(...warnings.filter(isNew).map((text) => create("p", { class: "warning" }, text)));
  }
}

/** @param {Problem} problem @param {HTMLElement} otherwise The place, if it is about no field. */
function showProblem({ key, message, hint }, otherwise) {
  const paragraph = create("p", { class: "error" }, message, create("span", {}, hint ?? ""));
  const field = key ? document.querySelector(`[name="${CSS.escape(key)}"]`) : null;
  (field?.closest(".fields > div") ?? otherwise).append(paragraph);
  if (!field) return;
  paragraph.id = `${key}-problem`;
  paragraph.role = "alert";
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-describedby", paragraph.id);
  field.closest("details")?.setAttribute("open", "");
  // With no control in use, the value came from the address, and its field may be out of sight.
  if (document.activeElement === document.body) paragraph.scrollIntoView({ block: "nearest" });
}
