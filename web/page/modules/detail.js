// Where a zoom by key or button should aim. The centre of many patterns is a hole.

import { canvas, thumbnail } from "./frame.js";

/** The stage is judged in so many blocks each way, of so many samples each way. */
const [BLOCKS, SAMPLES] = [15, 12];
const SIDE = BLOCKS * SAMPLES;

/** The centre of the most central block that has at least half as many edges as any. */
export function nearestDetail() {
  const pixels = thumbnail(SIDE);
  const blocks = Array.from({ length: BLOCKS ** 2 }, (_, index) => {
    const [column, row] = [index % BLOCKS, Math.floor(index / BLOCKS)];
    const [x, y] = [(column + 0.5) / BLOCKS, (row + 0.5) / BLOCKS];
    const edges = edgesIn(pixels, column * SAMPLES, row * SAMPLES);
    return { x, y, edges, distance: Math.hypot(x - 0.5, y - 0.5) };
  });
  const most = Math.max(...blocks.map(({ edges }) => edges));
  const [{ x, y }] = blocks
    .filter(({ edges }) => edges >= most / 2)
    .sort((one, other) => one.distance - other.distance);
  return { x: x * canvas.clientWidth, y: y * canvas.clientHeight };
}

/** @param {Uint32Array} pixels @param {number} left @param {number} top */
function edgesIn(pixels, left, top) {
  let edges = 0;
  for (let y = top; y < top + SAMPLES - 1; y += 1) {
    for (let at = y * SIDE + left; at < y * SIDE + left + SAMPLES - 1; at += 1) {
      edges += Number(pixels[at] !== pixels[at + 1] || pixels[at] !== pixels[at + SIDE]);
    }
  }
  return edges;
}
