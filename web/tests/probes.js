// Functions that run in the page, in any engine. They are sent as text, so each stands alone.

/** Keeps each blob in `window.blobs` by its URL, which the page may not fetch. Every engine runs this. */
export function keepBlobs() {
  /** @type {Map<string, Blob>} */
  const blobs = new Map();
  Object.assign(window, { blobs });

  const create = URL.createObjectURL;
  URL.createObjectURL = (/** @type {Blob} */ blob) => {
    const url = create(blob);
    blobs.set(url, blob);
    return url;
  };
}

/** The share of the stage that each opaque colour has, by "red,green,blue". */
export function colorShares() {
  const stage = /** @type {HTMLCanvasElement} */ (document.getElementById("stage"));
  const data = stage.getContext("2d")?.getImageData(0, 0, stage.width, stage.height).data ?? [];
  /** @type {Record<string, number>} */
  const shares = {};
  for (let at = 0; at < data.length; at += 4) {
    const color = `${data[at]},${data[at + 1]},${data[at + 2]}`;
    if (data[at + 3] === 255) shares[color] = (shares[color] ?? 0) + 4 / data.length;
  }
  return shares;
}

/**
 * Clicks a button in the first frame after the next key, which no driver is sure to hit.
 * @param {string} id
 */
export function clickAfterKey(id) {
  const click = () => document.getElementById(id)?.click();
  addEventListener("keydown", () => requestAnimationFrame(click), { once: true });
}

/** Notes the least share of the stage's middle square that any frame covers. */
export function watchCoverage() {
  const stage = /** @type {HTMLCanvasElement} */ (document.getElementById("stage"));
  const side = Math.min(stage.width, stage.height) - 4;
  const probe = new OffscreenCanvas(40, 40).getContext("2d", { willReadFrequently: true });
  const coverage = { least: 1, frames: 0 };
  Object.assign(window, { coverage });
  (function look() {
    if (!probe) return;
    probe.clearRect(0, 0, 40, 40);
    probe.drawImage(
      stage,
      (stage.width - side) / 2,
      (stage.height - side) / 2,
      side,
      side,
      0,
      0,
      40,
      40,
    );
    const alphas = probe.getImageData(0, 0, 40, 40).data.filter((_, index) => index % 4 === 3);
    coverage.least = Math.min(coverage.least, alphas.filter(Boolean).length / alphas.length);
    coverage.frames += 1;
    requestAnimationFrame(look);
  })();
}
