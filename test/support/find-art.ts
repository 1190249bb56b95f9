import { layoutRect } from "../../sim/handheld/board"
import { rowsOf } from "../../src/pack/art"
import { frameOf } from "./probed"

/** How often the frame shows this art: each of its letters, `.` too, as one colour of its own. */
export function countArt(handheld, art) {
  const colourAt = frameOf(handheld)
  const { width, height } = layoutRect(handheld.program.board)
  const rows = rowsOf(art)
  function isAt(left, top) {
    const colours = {}
    const matches = rows.every((row, y) =>
      [...row].every(
        (letter, x) => (colours[letter] ??= colourAt(left + x, top + y)) === colourAt(left + x, top + y),
      ),
    )
    return matches && new Set(Object.values(colours)).size === Object.keys(colours).length
  }
  let count = 0
  for (let top = 0; top + rows.length <= height; top++)
    for (let left = 0; left + rows[0].length <= width; left++) if (isAt(left, top)) count++
  return count
}
