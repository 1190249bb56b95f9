import { rowsOf, times } from "pocket-arcade/assets"
import { Brick, CELLS, FIRST_CELL, KIND_SHIFT, ROW_CELLS } from "../rules/constants"

// 1 to 3 are strengths; S is steel, X explodes, R is a rainbow, and B is the boss's.
const WALLS = [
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

const LETTERS = ".123SXRB"

function cellOf(letter: string): number {
  const kind = LETTERS.indexOf(letter)
  const strength = kind <= Brick.Tough ? kind : kind === Brick.Steel ? 0 : 1
  return (kind << KIND_SHIFT) | strength
}

function pack(wall: string): number[] {
  const cells = times(CELLS, () => 0)
  rowsOf(wall).forEach((row, y) => {
    row.split("").forEach((letter, x) => (cells[FIRST_CELL + y * ROW_CELLS + x] = cellOf(letter)))
  })
  return cells
}

export const LAYOUTS = Buffer.from(WALLS.flatMap(pack))
export const BRICK_COUNTS = Buffer.from(
  WALLS.map((wall) => pack(wall).filter((cell) => cell && cell >> KIND_SHIFT !== Brick.Steel).length),
)
export const SECONDS_BEFORE_FALL = Buffer.from([80, 90, 99, 60])
/** By `Brick`. A rainbow scores as the strength that it had. */
export const BRICK_POINTS = Buffer.from([0, 10, 30, 100, 200, 30, 0, 10])
