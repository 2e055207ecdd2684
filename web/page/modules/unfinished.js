// Telling a pattern's text that is still being typed from one that is wrong.

import { choices, ruleOf } from "./engine.js";

/** The start of a statement, such as `1 -`, which could also be read as a mask. */
const BEGUN_HEAD = /^[a-z\d](-|->|=)?$/i;
const HEAD = /^[a-z\d](->|=)/i;
const ROW_OF_A_RULE = /^[a-z\d.]*$/i;
const ROW_OF_A_MASK = /^[01.#*]*$/;

/** Whether more typing at its end is all that the text needs. @param {string} text */
export function isUnfinished(text) {
  const statements = text.replace(/[^\S\n]/g, "").split(/[;\n]/);
  const last = statements.at(-1) ?? "";
  if (statements.length === 1 && BEGUN_HEAD.test(last)) return true;
  if (ruleOf(text) !== undefined) return false;

  if (text.includes("->")) {
    // A sign turns the copy before it, and is no cell.
    const rows = last.replace(HEAD, "").replace(/[+~]/g, "").split("/");
    return BEGUN_HEAD.test(last) || isBegunGrid(rows, ROW_OF_A_RULE);
  }
  // In a sequence, only the last mask can be unfinished.
  const mask = statements.join("/").split(":").at(-1) ?? "";
  const isBegunName = choices.patterns.some(({ name }) => name.startsWith(mask.toLowerCase()));
  return isBegunName || isBegunGrid(mask.split("/"), ROW_OF_A_MASK);
}

/** Whether the rows are of one length, but for a last one that may be shorter. @param {string[]} rows @param {RegExp} form */
function isBegunGrid(rows, form) {
  const width = rows[0].length;
  /** @param {string} row @param {number} index */
  const fits = (row, index) =>
    index < rows.length - 1 ? row.length === width : row.length <= width;
  return rows.every((row, index) => form.test(row) && fits(row, index));
}
