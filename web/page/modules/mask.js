// A grid on which to draw a mask, with a pointer or the keys.

import { byId, create } from "./dom.js";
import { ask } from "./engine.js";

const grid = byId("mask", HTMLElement);
const columnsField = byId("mask-columns", HTMLInputElement);
const rowsField = byId("mask-rows", HTMLInputElement);

/** Row by row. The grid keeps them while the pattern is not a mask. */
let cells = cellsOf("111/101/111");
/** What a drag makes of the cells that it crosses. @type {boolean | null} */
let brush = null;
/** @type {(mask: string) => void} */
let onDraw = () => {};

/** @param {(mask: string) => void} draw */
export function setUpMask(draw) {
  onDraw = draw;
  grid.addEventListener("pointerdown", (event) => {
    const index = indexOf(event.target);
    if (index < 0 || event.button !== 0) return;
    brush = !cells.flat()[index];
    set(index, brush);
  });
  grid.addEventListener("pointermove", (event) => {
    // A finger's events keep going to the cell where it came down.
    if (brush !== null)
      set(indexOf(document.elementFromPoint(event.clientX, event.clientY)), brush);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (brush = null));
  grid.addEventListener("click", (event) => {
    const isFromKeys = event.detail === 0;
    if (isFromKeys) set(indexOf(event.target), !cells.flat()[indexOf(event.target)]);
  });
  grid.addEventListener("keydown", moveFocus);
  for (const field of [columnsField, rowsField]) field.addEventListener("change", resize);
}

/** @param {Form} form */
export function showMask(form) {
  const { value: rule = "" } = ask(form, wasm_bindgen.rule);
  const isMask = /^[01/]+$/.test(rule);
  if (isMask) cells = cellsOf(rule);
  grid.classList.toggle("idle", rule !== "" && !isMask);
  const [columns, rows] = [cells[0].length, cells.length];
  if (
    grid.style.getPropertyValue("--columns") !== `${columns}` ||
    grid.children.length !== columns * rows
  ) {
    layOut(columns, rows);
  }
  cells.flat().forEach((isFilled, index) => (grid.children[index].ariaPressed = String(isFilled)));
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
  [columnsField.valueAsNumber, rowsField.valueAsNumber] = [columns, rows];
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

/** @param {number} index @param {boolean} isFilled */
function set(index, isFilled) {
  if (index < 0 || cells.flat()[index] === isFilled) return;
  cells[Math.floor(index / cells[0].length)][index % cells[0].length] = isFilled;
  announce();
}

function resize() {
  if (![columnsField, rowsField].every((field) => field.value && field.reportValidity())) return;
  cells = Array.from({ length: rowsField.valueAsNumber }, (_, y) =>
    Array.from({ length: columnsField.valueAsNumber }, (_, x) => cells[y]?.[x] ?? true),
  );
  announce();
}

function announce() {
  onDraw(cells.map((row) => row.map(Number).join("")).join("/"));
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
