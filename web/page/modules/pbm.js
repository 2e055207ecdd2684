// Reading a binary PBM, which no browser shows by itself.

/** @param {Blob} file */
export async function readPbm(file) {
  const [header = "", ...sides] = /^P4\s(\d+)\s(\d+)\s/.exec(await file.slice(0, 64).text()) ?? [];
  const [width, height] = sides.map(Number);
  const bytes = new Uint8Array(await file.slice(header.length).arrayBuffer());
  const rowBytes = Math.ceil(width / 8);

  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const isBlack = bytes[y * rowBytes + (x >> 3)] & (0x80 >> (x & 7));
      const red = 4 * (y * width + x);
      if (isBlack) image.data.fill(0, red, red + 3);
    }
  }
  return image;
}
