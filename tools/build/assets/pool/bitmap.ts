// The shapes that a picture's pixels can be stored as.
import { CLEAR_PIXEL } from "../../../../src/engine/formats"
import { asText } from "./overlap"

export interface Picture {
  width: number
  height: number
  /** Row by row: a colour, or `CLEAR_PIXEL`. */
  pixels: Uint8Array
}

export type Box = [x: number, y: number, width: number, height: number]

export const coloursIn = ({ pixels }: Picture): number[] =>
  [...new Set(pixels)].filter((value) => value !== CLEAR_PIXEL)

export function boxAround({ width, pixels }: Picture, colour: number): Box {
  let [left, right] = [width, 0]
  pixels.forEach((value, at) => {
    if (value !== colour) return
    left = Math.min(left, at % width)
    right = Math.max(right, at % width)
  })
  const [top, bottom] = [pixels.indexOf(colour), pixels.lastIndexOf(colour)].map((at) =>
    Math.floor(at / width),
  )
  return [left, top, right + 1 - left, bottom + 1 - top]
}

/** An image in the VM's order: column by column, low bits first, each column in whole bytes. */
export function packBits(
  width: number,
  height: number,
  bits: number,
  valueAt: (x: number, y: number) => number,
): string {
  const stride = (height * bits + 7) >> 3
  const bytes = new Uint8Array(width * stride)
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++)
      bytes[x * stride + ((y * bits) >> 3)] |= valueAt(x, y) << ((y * bits) & 7)
  }
  return asText(bytes)
}

/**
 * Rectangles that cover the pixels of `colour`, and no others but those of the colours painted `later`. Undefined if
 * it takes more than `limit`.
 */
export function coverWithRects(
  picture: Picture,
  colour: number,
  later: number[],
  limit: number,
): Box[] | undefined {
  const { width, height, pixels } = picture
  const left = pixels.slice()
  const isFree = (x: number, y: number): boolean =>
    x >= 0 && x < width && y < height && [colour, ...later].includes(pixels[y * width + x])
  const all = (from: number, count: number, test: (at: number) => boolean): boolean => {
    for (let at = from; at < from + count; at++) if (!test(at)) return false
    return true
  }
  const widen = ([x, y, w, h]: Box): Box => {
    while (all(y, h, (row) => isFree(x + w, row))) w++
    while (all(y, h, (row) => isFree(x - 1, row))) [x, w] = [x - 1, w + 1]
    return [x, y, w, h]
  }
  const deepen = ([x, y, w, h]: Box): Box => {
    while (all(x, w, (column) => isFree(column, y + h))) h++
    return [x, y, w, h]
  }
  const rowsOf = ([x, y, w, h]: Box): Uint8Array[] =>
    Array.from({ length: h }, (_, row) => left.subarray((y + row) * width + x, (y + row) * width + x + w))
  const gain = (box: Box): number =>
    rowsOf(box).reduce((count, row) => count + row.filter((value) => value === colour).length, 0)

  const rects: Box[] = []
  for (let at = left.indexOf(colour); at >= 0; at = left.indexOf(colour, at)) {
    if (rects.length >= limit) return undefined
    const corner: Box = [at % width, Math.floor(at / width), 1, 1]
    const [wide, deep] = [deepen(widen(corner)), widen(deepen(corner))]
    rects.push(gain(wide) >= gain(deep) ? wide : deep)
    for (const row of rowsOf(rects.at(-1)!)) row.fill(CLEAR_PIXEL)
  }
  return rects
}
