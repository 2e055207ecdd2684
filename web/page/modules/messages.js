// Errors, warnings and notes on idle fields. They stand on the board beneath the picture, which is
// always in sight and takes no room from the controls. Each leads to the field that it is about.

import { byId, create } from "./dom.js";
import { fieldOf, labelOf, reveal } from "./fields.js";
import { causeOf, hintOf, optionsIn } from "./wording.js";

/** @typedef {"address" | "typing" | "stage" | "review" | "download" | "saving"} Source */
/** @typedef {"error" | "warning" | "note"} Kind */

const list = byId("messages", HTMLElement);

/** @type {Map<Source, News>} */
const reports = new Map();

/**
 * Replaces what a source said before.
 * @param {Source} source
 * @param {News} [news]
 */
export function report(source, news = {}) {
  const before = JSON.stringify(reports.get(source) ?? {});
  reports.set(source, news);
  // A screen reader would read out again whatever is put back.
  if (before === JSON.stringify(news)) return;
  clear();
  showReports();
}

/** Brings the first wrong field into sight, if there is one. */
export function revealError() {
  const field = document.querySelector('[aria-invalid="true"]');
  if (field instanceof HTMLElement) reveal(field);
}

function clear() {
  list.replaceChildren();
  for (const field of document.querySelectorAll("#controls [aria-describedby]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
    field.classList.remove("idle");
  }
}

function showReports() {
  /** Each message is shown once, and a field gets only its gravest. */
  const said = new Set();
  /** @param {Kind} kind @param {(news: News) => Problem[] | undefined} select */
  const showEach = (kind, select) => {
    for (const problem of [...reports.values()].flatMap((news) => select(news) ?? [])) {
      const subject = fieldFor(problem) ?? causeOf(problem);
      if (!said.has(subject)) show(kind, problem);
      said.add(subject);
    }
  };
  // Text that is only begun makes what was said about its field out of date.
  showEach("note", (news) => (news === reports.get("typing") ? news.notes : []));
  showEach("error", ({ error }) => error && [error]);
  showEach("warning", ({ warnings }) => warnings);
  showEach("note", ({ notes }) => notes);
}

/** @param {Kind} kind @param {Problem} problem */
function show(kind, problem) {
  const field = fieldFor(problem);
  const hint = create("span", {}, hintOf(problem));
  const paragraph = create("p", { class: kind }, `${causeOf(problem, field?.name)} `, hint);
  if (kind === "error") paragraph.role = "alert";
  list.append(paragraph);
  if (!field) return;

  const link = create("button", { type: "button" }, labelOf(field.name) ?? "");
  link.addEventListener("click", () => reveal(field));
  paragraph.prepend(link);
  paragraph.id = `${field.name}-message`;
  field.setAttribute("aria-describedby", paragraph.id);
  field.classList.toggle("idle", kind === "note");
  if (kind === "error") field.ariaInvalid = "true";
}

/** A problem with no key belongs to a field that its hint names, if that has text. @param {Problem} problem */
function fieldFor({ key, hint = [] }) {
  if (key) return fieldOf(key);
  const named = optionsIn(hint).map(fieldOf);
  const filled = named.filter((field) => field?.type === "text" && field.value);
  return filled.find((field) => field === document.activeElement) ?? filled[0];
}
