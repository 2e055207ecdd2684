// Keeps the control that is in use where it is, while messages come and go above it.

import { byId } from "./dom.js";

const panel = byId("panel", HTMLElement);

/** The last control that was pressed or got the keys. @type {Element | null} */
let anchor = null;

for (const type of ["pointerdown", "focusin"]) {
  panel.addEventListener(type, ({ target }) => {
    if (target instanceof Element) anchor = target.closest(".fields > *, summary") ?? target;
  });
}

/** A field with its label and its message, or some other control. */
export const inUse = () => anchor;

/** @param {() => void} update */
export function holdingStill(update) {
  const before = anchor?.getBoundingClientRect().top ?? 0;
  update();
  if (!anchor?.isConnected) return;
  const scrollTop = panel.scrollTop + anchor.getBoundingClientRect().top - before;
  // The panel must reach so far, even if its contents have become shorter.
  panel.style.setProperty("--reach", `${scrollTop > 0 ? scrollTop + panel.clientHeight : 0}px`);
  panel.scrollTop = scrollTop;
}
