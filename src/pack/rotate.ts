// Rotated frames. The art is first enlarged with its diagonals smoothed, so that thin lines come out unbroken.
import { plot, rowsOf, times } from "./art"
import { TRANSPARENT } from "./palette"

/** The art is smoothed to up to 8 times its size, or less where that would pass this many pixels. */
const MAX_SMOOTHING = 8
const MAX_SMOOTHED_PIXELS = 1 << 20
/** Allows for the error in a sine, where a length should be whole. */
const SLACK = 1e-6

/** Twice the size, with a corner filled where two neighbours that meet there match (Scale2x). */
function doubled(rows: string[]): string[] {
  return times(2 * rows.length, (y) =>
    times(2 * rows[0].length, (x) => {
      const at = (dx: number, dy: number): string =>
        rows[(y >> 1) + dy]?.[(x >> 1) + dx] ?? rows[y >> 1][x >> 1]
      const [dx, dy] = [x & 1 ? 1 : -1, y & 1 ? 1 : -1]
      const isCorner = at(dx, 0) === at(0, dy) && at(dx, 0) !== at(0, -dy) && at(0, dy) !== at(-dx, 0)
      return isCorner ? at(dx, 0) : at(0, 0)
    }).join(""),
  )
}

function smoothed(rows: string[]): string[] {
  let fine = rows
  while (fine.length < MAX_SMOOTHING * rows.length && 4 * fine.length * fine[0].length <= MAX_SMOOTHED_PIXELS)
    fine = doubled(fine)
  return fine
}

/** `fine` is `rows` at any whole scale. The art's middle goes to that of the box, or half a pixel up and left of it. */
function turned(rows: string[], fine: string[], degrees: number, width: number, height: number): string {
  const source = degrees % 90 ? fine : rows
  const scale = source.length / rows.length
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)]
  return plot(width, height, (x, y) => {
    const [right, down] = [x + 0.5 + SLACK - width / 2, y + 0.5 + SLACK - height / 2]
    const column = Math.floor((right * cos + down * sin + rows[0].length / 2) * scale)
    const row = Math.floor((down * cos - right * sin + rows.length / 2) * scale)
    return source[row]?.[column] ?? TRANSPARENT
  })
}

/** The least whole length that holds `length`, and has a pixel in its middle if `like` has. */
function evenly(length: number, like: number): number {
  const whole = Math.ceil(length - SLACK)
  return whole + ((whole - like) & 1)
}

/** The art turned clockwise about its middle, in a box that holds all of it. Right angles are exact. */
export function rotate(art: string, degrees: number): string {
  if (!Number.isFinite(degrees)) throw new Error(`art turns by a number of degrees, not by ${degrees}`)
  const rows = rowsOf(art)
  const [width, height] = [rows[0].length, rows.length]
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => Math.abs(ratio((degrees * Math.PI) / 180)))
  return turned(
    rows,
    degrees % 90 ? smoothed(rows) : rows,
    degrees,
    evenly(width * cos + height * sin, sin > cos ? height : width),
    evenly(width * sin + height * cos, sin > cos ? width : height),
  )
}

/** The frames without the border that is clear in all of them. */
function trimmed(frames: string[][]): string[] {
  const side = frames[0].length
  const margins = frames.flatMap((rows) =>
    rows.flatMap((row, y) => {
      const [left, right] = [row.search(/[^.]/), row.search(/\.*$/)]
      return left < 0 ? [] : Math.min(left, side - right, y, side - 1 - y)
    }),
  )
  const margin = margins.reduce((least, other) => Math.min(least, other), (side - 1) >> 1)
  const cut = <T extends string | string[]>(line: T): T => line.slice(margin, side - margin) as T
  return frames.map((rows) => cut(rows).map(cut).join("\n"))
}

/**
 * `count` frames of one whole turn clockwise, starting with the art as it is. All are squares of one size with the
 * art's middle in theirs, as in `sprite(...rotations(SHIP, 16))`.
 */
export function rotations(art: string, count: number): string[] {
  if (!Number.isInteger(count) || count < 1 || count > 360)
    throw new Error(`a turn has 1 to 360 frames, not ${count}`)
  const rows = rowsOf(art)
  const fine = smoothed(rows)
  const side = evenly(Math.hypot(rows[0].length, rows.length) + 1, Math.max(rows[0].length, rows.length))
  return trimmed(times(count, (frame) => rowsOf(turned(rows, fine, (360 * frame) / count, side, side))))
}
