// A grid on which to draw a mask, with a pointer or the keys.

import { byId, create } from "./dom.js";
import { ruleOf } from "./engine.js";

/** During a drag, the rest of the page follows the grid only this often. */
const STROKE_MS = 150;

const grid = byId("mask", HTMLElement);
const idleNote = byId("mask-idle", HTMLElement);
const columnsField = byId("mask-columns", HTMLInputElement);
const rowsField = byId("mask-rows", HTMLInputElement);

/** The cells, row by row. The grid keeps them while the pattern is not a mask. */
let cells = cellsOf("111/101/111");
/** Cells that a smaller size has cut off, so that typing 12 over 3 does not lose them at 1. */
let cutOff = cells;
/** What a drag makes of the cells that it crosses, and where it last was. @type {{ fills: boolean, x: number, y: number } | null} */
let brush = null;
/** Runs while the grid has cells that the form has not got yet. */
let strokeTimer = 0;
/** @type {(mask: string) => void} */
let onDraw = () => {};

/** @param {(mask: string) => void} draw */
export function setUpMask(draw) {
  onDraw = draw;
  grid.addEventListener("pointerdown", (event) => {
    const index = indexOf(event.target);
    if (index < 0 || event.button !== 0) return;
    // The first click on an idle grid only brings its mask back.
    if (!idleNote.hidden) return announce();
    brush = { fills: !cells.flat()[index], x: event.clientX, y: event.clientY };
    if (set([index], brush.fills)) announce();
  });
  addEventListener("pointermove", stroke);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, endStroke);
  grid.addEventListener("click", (event) => {
    const isFromKeys = event.detail === 0;
    const index = indexOf(event.target);
    if (isFromKeys && set([index], !cells.flat()[index])) announce();
  });
  grid.addEventListener("keydown", moveFocus);
  for (const field of [columnsField, rowsField]) {
    field.addEventListener("input", resize);
    field.addEventListener("change", showSize);
  }
}

/** @param {Form} form */
export function showMask(form) {
  if (strokeTimer) return;
  // A mask with no filled cell is no pattern, but it is what the grid shows.
  const rule = ruleOf(form.pattern) ?? form.pattern;
  const rowsOfRule = rule.split("/");
  const isMask = rowsOfRule.every(
    (row) => /^[01]{1,64}$/.test(row) && row.length === rowsOfRule[0].length,
  );
  if (isMask && rowsOfRule.length <= 64 && rule !== textOf(cells)) {
    cells = cellsOf(rule);
    cutOff = cells;
  }
  idleNote.hidden = rule === textOf(cells);
  grid.classList.toggle("idle", !idleNote.hidden);
  const [columns, rows] = [cells[0].length, cells.length];
  if (
    grid.style.getPropertyValue("--columns") !== `${columns}` ||
    grid.children.length !== columns * rows
  ) {
    layOut(columns, rows);
  }
  cells.flat().forEach(showCell);
}

/** Setting the same value again would have the browser style the cell again. @param {boolean} isFilled @param {number} index */
function showCell(isFilled, index) {
  const button = grid.children[index];
  if (button.ariaPressed !== String(isFilled)) button.ariaPressed = String(isFilled);
}

/** @param {string} mask */
function cellsOf(mask) {
  return mask.split("/").map((row) => [...row].map((cell) => cell === "1"));
}

/** @param {EventTarget | null} target */
function indexOf(target) {
  return [...grid.children].findIndex((button) => button === target);
}

/** @param {number} columns @param {number} rows */
function layOut(columns, rows) {
  showSize();
  grid.style.setProperty("--columns", `${columns}`);
  grid.style.setProperty("--rows", `${rows}`);
  /** The grid is one stop for Tab. @param {number} x @param {number} y */
  const button = (x, y) =>
    create("button", {
      type: "button",
      "aria-label": `Row ${y + 1}, column ${x + 1}`,
      tabindex: x || y ? "-1" : "0",
    });
  grid.replaceChildren(...cells.flatMap((row, y) => row.map((_, x) => button(x, y))));
}

/** Paints every cell on the way, since a quick drag has few events. @param {PointerEvent} event */
function stroke({ clientX, clientY }) {
  if (!brush) return;
  const { fills, x, y } = brush;
  const box = grid.getBoundingClientRect();
  const steps = Math.ceil(Math.hypot(clientX - x, clientY - y)) + 1;
  const crossed = Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps;
    const column = Math.floor(
      ((x + (clientX - x) * share - box.left) / box.width) * cells[0].length,
    );
    const row = Math.floor(((y + (clientY - y) * share - box.top) / box.height) * cells.length);
    return cells[row]?.[column] === undefined ? -1 : row * cells[0].length + column;
  });
  brush = { fills, x: clientX, y: clientY };
  if (set(crossed, fills)) strokeTimer ||= setTimeout(announce, STROKE_MS);
}

function endStroke() {
  brush = null;
  if (strokeTimer) announce();
}

/** Tells whether any cell changed. @param {number[]} indices @param {boolean} isFilled */
function set(indices, isFilled) {
  const columns = cells[0].length;
  /** @param {number} index */
  const rowOf = (index) => cells[Math.floor(index / columns)];
  const changed = indices.filter(
    (index) => index >= 0 && rowOf(index)[index % columns] !== isFilled,
  );
  for (const index of changed) {
    rowOf(index)[index % columns] = isFilled;
    showCell(isFilled, index);
  }
  return changed.length > 0;
}

function showSize() {
  columnsField.valueAsNumber = cells[0].length;
  rowsField.valueAsNumber = cells.length;
}

/** A number that is out of range becomes the nearest that works. */
function resize() {
  /** @param {HTMLInputElement} field @param {number} before */
  const side = (field, before) => {
    const wanted = field.value ? Math.round(field.valueAsNumber) : before;
    return Math.min(Math.max(wanted, 1), Number(field.max));
  };
  const columns = side(columnsField, cells[0].length);
  const rows = side(rowsField, cells.length);
  cutOff = resized(Math.max(columns, cutOff[0].length), Math.max(rows, cutOff.length));
  cells = resized(columns, rows);
  announce();
}

/** New cells are filled. @param {number} columns @param {number} rows */
function resized(columns, rows) {
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => cells[y]?.[x] ?? cutOff[y]?.[x] ?? true),
  );
}

/** @param {boolean[][]} mask */
function textOf(mask) {
  return mask.map((row) => row.map(Number).join("")).join("/");
}

function announce() {
  clearTimeout(strokeTimer);
  strokeTimer = 0;
  onDraw(textOf(cells));
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const columns = cells[0].length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const next = grid.children[indexOf(event.target) + step];
  if (!(next instanceof HTMLElement)) return;
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  next.tabIndex = 0;
  next.focus();
}
