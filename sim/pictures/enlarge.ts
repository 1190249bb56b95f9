/** An image of `width` pixels a row, each made `scale` pixels square. A pixel is one item of `pixels`. */
export function enlarge<Pixels extends Uint8Array | Uint32Array>(
  pixels: Pixels,
  width: number,
  scale: number,
): Pixels {
  const large = new (pixels.constructor as new (length: number) => Pixels)(pixels.length * scale * scale)
  const rowLength = width * scale
  for (let from = 0, row = 0; from < pixels.length; from += width, row += rowLength * scale) {
    for (let x = 0; x < rowLength; x++) large[row + x] = pixels[from + Math.floor(x / scale)]
    for (let copy = 1; copy < scale; copy++) large.copyWithin(row + copy * rowLength, row, row + rowLength)
  }
  return large
}
