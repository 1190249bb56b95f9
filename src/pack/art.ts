// Art is text: a line a row, a letter a pixel (see colours.ts), with the space around each line ignored.
import { HEX_COLOUR, letterOf } from "./own-colours"
import { colour, TRANSPARENT } from "./palette"

/** The build uses `rows`, `row` and `letter` to find the line that the author typed. */
export function artError(message: string, rows: string[], row: string, letter?: string): Error {
  return Object.assign(new Error(message), { rows, row, letter })
}

/** An array of `make(0)`, `make(1)` and so on. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = []
  for (let index = 0; index < count; index++) items.push(make(index))
  return items
}

/** The art's rows, which must all be as wide. */
export function rowsOf(art: string): string[] {
  const rows = art.split("\n").map((row) => row.trim())
  const drawn = rows.filter((row) => row.length > 0)
  if (drawn.every((row) => row.length === drawn[0].length)) return drawn
  // The odd one out may well be the first.
  const alike = drawn.map((row) => drawn.filter((other) => other.length === row.length).length)
  const width = drawn[alike.indexOf(Math.max(...alike))].length
  const ragged = drawn.find((row) => row.length !== width)
  throw artError(`the row "${ragged}" is not as wide as its picture, ${width} pixels`, drawn, ragged)
}

/** The art's width in pixels. */
export function widthOf(art: string): number {
  return rowsOf(art)[0].length
}

/** The art's height in pixels. */
export function heightOf(art: string): number {
  return rowsOf(art).length
}

/** Art from a function of the pixel's place. */
export function plot(width: number, height: number, letterAt: (x: number, y: number) => string): string {
  return times(height, (y) => times(width, (x) => letterOf(letterAt(x, y))).join("")).join("\n")
}

/** A rectangle of one colour. */
export function block(width: number, height: number, letter: string): string {
  return plot(width, height, () => letter)
}

/** The art flipped from left to right. */
export function mirror(art: string): string {
  return rowsOf(art)
    .map((row) => row.split("").reverse().join(""))
    .join("\n")
}

/** The art upside down. */
export function flip(art: string): string {
  return rowsOf(art).reverse().join("\n")
}

/** Cuts a sheet into its frames, which are read like text: left to right, then downwards. */
export function slice(sheet: string, width: number, height: number): string[] {
  const rows = rowsOf(sheet)
  const [across, down] = [rows[0].length / width, rows.length / height]
  if (!Number.isInteger(across) || !Number.isInteger(down))
    throw new Error(`a ${rows[0].length}×${rows.length} sheet does not divide into ${width}×${height} frames`)
  return times(across * down, (frame) =>
    plot(
      width,
      height,
      (x, y) => rows[Math.floor(frame / across) * height + y][(frame % across) * width + x],
    ),
  )
}

/** Each pixel is the commonest colour of those that it replaces, or clear if more than half of them are. */
function shrink(rows: string[], factor: number): string {
  const [width, height] = [rows[0].length, rows.length].map((length) => Math.ceil(length * factor))
  const share = (at: number, count: number, length: number): number[] =>
    [at, at + 1].map((edge) => Math.round((edge * length) / count))
  return plot(width, height, (x, y) => {
    const area = rows
      .slice(...share(y, height, rows.length))
      .flatMap((row) => row.slice(...share(x, width, row.length)).split(""))
    const drawn = area.filter((letter) => letter !== TRANSPARENT)
    if (2 * drawn.length < area.length) return TRANSPARENT
    const counts = new Map<string, number>()
    for (const letter of drawn) counts.set(letter, (counts.get(letter) ?? 0) + 1)
    return drawn.reduce((best, letter) => (counts.get(letter) > counts.get(best) ? letter : best))
  })
}

/** The art scaled by `factor`, which may be a fraction such as 1.5, or 0.5 to shrink it. Sizes are rounded up. */
export function enlarge(art: string, factor: number): string {
  if (!(factor > 0 && factor < Infinity))
    throw new Error(`art is scaled by a number above 0, not by ${factor}`)
  const rows = rowsOf(art)
  if (factor < 1) return shrink(rows, factor)
  const letterAt = (x: number, y: number): string => rows[Math.floor(y / factor)][Math.floor(x / factor)]
  return plot(rows[0].length * factor, rows.length * factor, letterAt)
}

/** Each colour of `from` becomes that at the same place in `to`. A colour is a letter, or `#rrggbb`. */
export function recolour(art: string, from: string, to: string): string {
  ;[from, to] = [from, to].map((names) => names.replace(new RegExp(HEX_COLOUR, "gi"), letterOf))
  return art
    .split("")
    .map((letter) => (from.includes(letter) ? to[from.indexOf(letter)] : letter))
    .join("")
}

/** `base` with `top` laid over it at (left, y), cut to the base's size. */
export function overlay(base: string, top: string, left: number, y: number): string {
  const under = rowsOf(base)
  const over = rowsOf(top)
  return plot(under[0].length, under.length, (x, row) => {
    const letter = over[row - y]?.[x - left] ?? TRANSPARENT
    return letter === TRANSPARENT ? under[row][x] : letter
  })
}

/** `top` in the middle of `base`. */
export function centreOn(base: string, top: string): string {
  return overlay(base, top, (widthOf(base) - widthOf(top)) >> 1, (heightOf(base) - heightOf(top)) >> 1)
}

/** A box with a one-pixel border. */
export function plate(width: number, height: number, border: string, fill: string): string {
  return centreOn(block(width, height, border), block(width - 2, height - 2, fill))
}

/** Column by column, `bits` bits a pixel, low bits first, each column in whole bytes: the VM's own order. */
export function packColumns(rows: string[], bits: number, valueOf: (letter: string) => number): number[] {
  const stride = (rows.length * bits + 7) >> 3
  const bytes = times(rows[0].length * stride, () => 0)
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] !== TRANSPARENT) bytes[x * stride + ((y * bits) >> 3)] |= valueOf(row[x]) << ((y * bits) & 7)
    }
  })
  return bytes
}

/** The panel's values that a picture uses, in the order that they first appear. */
export function coloursOf(rows: string[]): number[] {
  const used = rows.flatMap((row) =>
    row
      .split("")
      .filter((letter) => letter !== TRANSPARENT)
      .map((letter) => {
        try {
          return colour(letter)
        } catch (error) {
          throw artError((error as Error).message, rows, row, letter)
        }
      }),
  )
  return used.filter((value, index) => used.indexOf(value) === index)
}
