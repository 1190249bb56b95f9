// A mono sprite's dark outline. The VM can clear 1-bit pixels only in rectangles, so the silhouette becomes a few.
import { times } from "./art"
import { TRANSPARENT } from "./palette"

type Rect = [x: number, y: number, width: number, height: number]

const NEIGHBOURS = [0, 1, 2]

/** Rectangles that cover just the art and the pixels around it, up to `margin` beyond its box. Its corner is at (1, 1). */
export function silhouetteRects(rows: string[], margin = 1): Rect[] {
  const isWithin = (at: number, length: number): boolean => at > -margin && at <= length + margin
  const isDrawn = (x: number, y: number): boolean => (rows[y]?.[x] ?? TRANSPARENT) !== TRANSPARENT
  const dark = times(rows.length + 2, (y) =>
    times(
      rows[0].length + 2,
      (x) =>
        isWithin(x, rows[0].length) &&
        isWithin(y, rows.length) &&
        NEIGHBOURS.some((dy) => NEIGHBOURS.some((dx) => isDrawn(x - dx, y - dy))),
    ),
  )
  const uncovered = dark.map((row) => [...row])

  const candidates = widestRects(dark)
  const rects: Rect[] = []
  while (uncovered.some((row) => row.includes(true))) {
    const gains = candidates.map(counterOf(uncovered))
    const best = candidates[gains.indexOf(gains.reduce((most, gain) => Math.max(most, gain)))]
    const [left, top, width, height] = best
    for (const row of uncovered.slice(top, top + height)) row.fill(false, left, left + width)
    rects.push(best)
  }
  return rects
}

/** Counts the pixels that are set in any rectangle, from a summed-area table. */
function counterOf(pixels: boolean[][]): (rect: Rect) => number {
  const sums = [times(pixels[0].length + 1, () => 0)]
  pixels.forEach((row, y) => {
    let inRow = 0
    sums.push([0, ...row.map((isSet, x) => sums[y][x + 1] + (inRow += +isSet))])
  })
  return ([x, y, width, height]) =>
    sums[y + height][x + width] - sums[y][x + width] - sums[y + height][x] + sums[y][x]
}

/** For each band of rows, each run of columns that is dark in all of them. */
function widestRects(dark: boolean[][]): Rect[] {
  const rects: Rect[] = []
  dark.forEach((firstRow, top) => {
    let columns = firstRow
    for (let bottom = top; bottom < dark.length; bottom++) {
      columns = columns.map((isDark, x) => isDark && dark[bottom][x])
      for (const run of columns.map(Number).join("").matchAll(/1+/g))
        rects.push([run.index, top, run[0].length, bottom + 1 - top])
    }
  })
  return rects
}
