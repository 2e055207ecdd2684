// Does the slow work, one task at a time. The first message is the compiled module.

/** Pieces of the file being written. As blobs, the browser may keep them on disk. @type {Blob[]} */
const pieces = [];
/** None at first, so that the start of a long file is reported too. @type {number | undefined} */
let reportedPercent;

// The crate calls these while it writes.
Object.assign(self, {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  receiveBytes: (bytes) => pieces.push(new Blob([bytes])),
  /** @param {number} done */
  receiveProgress(done) {
    const percent = Math.floor(done * 100);
    if (percent !== reportedPercent) postMessage({ progress: done });
    reportedPercent = percent;
  },
});

/** @type {Tasks} */
const tasks = {
  draw(form, width, height) {
    const start = performance.now();
    const frame = wasm_bindgen.draw(form, width, height);
    const warnings = JSON.parse(frame.warnings());
    const image = new ImageData(new Uint8ClampedArray(frame.intoPixels().buffer), width);
    return { image, warnings, ms: performance.now() - start };
  },
  describe: (form) => JSON.parse(wasm_bindgen.describe(form)),
  write: (form) => collected(() => wasm_bindgen.write(form)),
  preview: (form, width, height) => collected(() => wasm_bindgen.writePreview(form, width, height)),
};

/** The file that the crate writes. @param {() => string} write Gives its media type. */
function collected(write) {
  try {
    const type = write();
    return new Blob(pieces, { type });
  } finally {
    pieces.length = 0;
  }
}

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    wasm_bindgen.initSync({ module: data });
    return;
  }
  try {
    const value = Reflect.apply(tasks[/** @type {keyof Tasks} */ (data.task)], tasks, data.inputs);
    postMessage({ value }, { transfer: value.image ? [value.image.data.buffer] : [] });
  } catch (thrown) {
    postMessage(typeof thrown === "string" ? { problem: JSON.parse(thrown) } : { crashed: true });
  }
};
