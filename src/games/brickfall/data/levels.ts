import { rowsOf, times } from "pocket-arcade/assets"
import { Brick, COLUMNS, KIND_SHIFT, ROWS, STRENGTH_MASK } from "../rules/constants"
import { TOUR } from "./tour"

// 1 to 3 are strengths; S is steel, X explodes, R is a rainbow, and B is the boss's.
const LEVELS = [
  // A sunrise: soft all round, with a charge at each foot.
  `..........
   ...2RR2...
   .12222221.
   1111111111
   1X111111X1`,
  // Two powder kegs joined by a fuse, behind steel corners.
  `..........
   3223RR3223
   2XX2222XX2
   21XXXXXX12
   2112332112
   S11.11.11S`,
  // A keep: the way to its magazine is through the gate, or over the walls.
  `..........
   3.3.RR.3.3
   3233XX3323
   2232222322
   11S1221S11
   1111..1111`,
  // The boss's level starts bare, and these are its two shields.
  `..........`,
  `..........
   ..........
   ..........
   ..........
   BBBBBBBBBB`,
  `..........
   ..........
   ..........
   ..........
   BBBBBBBBBB
   .BB.BB.BB.`,
]

/** In the order of `Brick`. See tour.ts for those after B. */
const LETTERS = ".123SXRBVgGyYoOpPwWA@"

function strengthOf(kind: Brick): number {
  if (kind <= Brick.Tough) return kind
  if (kind === Brick.Steel || kind === Brick.Portal) return 0
  return kind >= Brick.Tinted && kind < Brick.Armour ? 1 + ((kind - Brick.Tinted) % 2) : 1
}

function cellsOf(row: string): number[] {
  return row.split("").map((letter) => {
    const kind = LETTERS.indexOf(letter)
    if (kind < 0 || row.length !== COLUMNS) throw new Error(`"${row}" is not ${COLUMNS} of ${LETTERS}`)
    return (kind << KIND_SHIFT) | strengthOf(kind)
  })
}

const walls = LEVELS.concat(TOUR.map(({ wall }) => wall)).map((wall) =>
  times(ROWS, (row) => rowsOf(wall)[row] ?? ".".repeat(COLUMNS)),
)
const patterns = [...new Set(walls.flat())]

/** Every different row of cells, once. A wall is then `ROWS` indexes into these, and is built by copying. */
export const ROW_PATTERNS = Buffer.from(patterns.flatMap(cellsOf))
export const LAYOUT_ROWS = Buffer.from(walls.flat().map((row) => patterns.indexOf(row)))
export const BRICK_COUNTS = Buffer.from(
  walls.map((rows) => rows.flatMap(cellsOf).filter((cell) => cell & STRENGTH_MASK).length),
)
export const SECONDS_BEFORE_FALL = Buffer.from([80, 90, 99, 60])
/** Indexed by `Brick`. A rainbow scores as the strength that it had. */
export const BRICK_POINTS = Buffer.from([
  0,
  10,
  30,
  100,
  200,
  30,
  0,
  10,
  50,
  ...times(5, () => [10, 30]).flat(),
  50,
])
