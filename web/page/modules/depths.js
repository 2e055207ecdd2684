// The depth on the stage and, where it is another, the download's.

import { byId, create } from "./dom.js";

const whereabouts = byId("whereabouts", HTMLElement);

/** @type {{ depth: number, isTyped: boolean } | undefined} */
let onStage;
/** A download has other pixels than the stage, and so may have another depth. @type {number | undefined} */
let inFile;

/** @param {number} depth @param {boolean} isTyped */
export function showStageDepth(depth, isTyped) {
  onStage = { depth, isTyped };
  show();
}

/** @param {number | undefined} depth None if the download is refused. */
export function showFileDepth(depth) {
  inFile = depth;
  show();
}

function show() {
  if (!onStage) return;
  const { depth, isTyped } = onStage;
  const where = isTyped ? "" : " on screen";
  const differs = !isTyped && inFile !== undefined && inFile !== depth;
  whereabouts.textContent = `depth ${depth}${where}`;
  if (!differs) return;
  const unbroken = create("span", {}, `${inFile} in the file`);
  whereabouts.append(create("span", { id: "file-depth" }, ", ", unbroken));
}
