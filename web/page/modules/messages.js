// Errors, warnings and notes on idle fields, each beside what it is about.

import { holdingStill, inUse } from "./anchor.js";
import { byId, create } from "./dom.js";
import { fieldOf } from "./fields.js";
import { inPageWords, optionsInHint } from "./wording.js";

/** Each source, and the place for those of its messages that are about no field. */
const PLACES = {
  address: "notices",
  typing: "notices",
  stage: "notices",
  review: "download-notices",
  download: "download-notices",
  saving: "download-notices",
};

/** @typedef {"error" | "warning" | "note"} Kind */

/** @type {Map<keyof PLACES, News>} */
const reports = new Map();

/**
 * Replaces what a source said before.
 * @param {keyof PLACES} source
 * @param {News} [news]
 */
export function report(source, news = {}) {
  const before = JSON.stringify(reports.get(source));
  reports.set(source, news);
  // A screen reader would read out again whatever is put back.
  if (before !== JSON.stringify(news)) showAll();
}

/** Brings the first error into sight, if there is one. */
export function revealError() {
  const error = document.querySelector("#controls .error");
  error?.closest("details")?.setAttribute("open", "");
  error?.scrollIntoView({ block: "nearest" });
}

function showAll() {
  holdingStill(() => {
    clear();
    showReports();
  });
  // Only typing may scroll the page, since no pointer is aiming at anything then.
  const isTyping = document.activeElement?.matches("input:not([type]), textarea");
  const own = inUse()?.querySelector(".error, .warning, .note");
  if (isTyping && own) {
    for (const element of [inUse(), own]) element?.scrollIntoView({ block: "nearest" });
  }
  if (!inUse()) revealError();
  else if (!own?.matches(".error")) pointToError();
}

function clear() {
  for (const message of document.querySelectorAll(".error, .warning, .note, .folded"))
    message.remove();
  for (const field of document.querySelectorAll("#controls [aria-describedby]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
    field.closest(".idle-field")?.classList.remove("idle-field");
  }
}

function showReports() {
  /** Each message is shown once, and a field gets only its gravest. */
  const said = new Set();
  /** @param {Kind} kind @param {(news: News) => Problem[] | undefined} select */
  const showEach = (kind, select) => {
    for (const [source, news] of reports) {
      for (const problem of select(news) ?? []) {
        const subject = fieldFor(problem) ?? problem.message;
        if (!said.has(subject)) show(kind, problem, byId(PLACES[source], HTMLElement));
        said.add(subject);
      }
    }
  };
  // Text that is only begun makes what was said about its field out of date.
  showEach("note", (news) => (news === reports.get("typing") ? news.notes : []));
  showEach("error", ({ error }) => error && [error]);
  showEach("warning", ({ warnings }) => warnings);
  showEach("note", ({ notes }) => notes);
}

/** Says over the picture which other field is wrong, since that may be out of sight. */
function pointToError() {
  const label = fieldOf(document.querySelector("[aria-invalid]")?.id)?.labels?.[0].textContent;
  if (!label) return;
  const pointer = create("p", { class: "error" }, `See the message under “${label}”.`);
  byId("notices", HTMLElement).append(pointer);
}

/** @param {Kind} kind @param {Problem} problem @param {HTMLElement} otherwise */
function show(kind, problem, otherwise) {
  const { text, hint } = inPageWords(problem);
  const paragraph = create("p", { class: kind }, `${text} `, create("span", {}, hint));
  const field = fieldFor(problem);
  (field?.closest(".fields > div") ?? otherwise).append(paragraph);
  if (!field) return;
  paragraph.id = `${field.name}-message`;
  field.setAttribute("aria-describedby", paragraph.id);
  field.closest(".fields > div")?.classList.toggle("idle-field", kind === "note");

  const group = field.closest("details");
  if (kind === "error") {
    paragraph.role = "alert";
    field.ariaInvalid = "true";
    group?.setAttribute("open", "");
  } else if (group) {
    showBeneath(group, field.labels?.[0].textContent ?? "", `${text} ${hint}`);
  }
}

/** Repeats a message for as long as its group is closed. @param {Element} group @param {string} label @param {string} text */
function showBeneath(group, label, text) {
  if (!group.nextElementSibling?.matches(".folded"))
    group.after(create("div", { class: "folded" }));
  group.nextElementSibling?.append(
    create("p", {}, text.startsWith(label) ? text : `${label}: ${text}`),
  );
}

/** A problem with no key belongs to a field that its hint names, if that has text. @param {Problem} problem */
function fieldFor(problem) {
  if (problem.key) return fieldOf(problem.key);
  const named = optionsInHint(problem).map(fieldOf);
  const filled = named.filter((field) => field?.type === "text" && field.value);
  return filled.find((field) => field === document.activeElement) ?? filled[0];
}
