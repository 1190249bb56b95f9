import { HEIGHT, sprite, WIDTH } from "pocket-arcade/assets"

const isMono = HEIGHT < 128
const SIZE = isMono ? 6 : 10

function picture(width: number, height: number, pixel: (x: number, y: number) => string): string {
  const row = (y: number): string => Array.from({ length: width }, (_, x) => pixel(x, y)).join("")
  return Array.from({ length: height }, (_, y) => row(y)).join("\n")
}

/** Transparent corners and two colours: the slowest kind of sprite, with both a mask and ink. */
export const BALL = sprite(
  picture(SIZE, SIZE, (x, y) => {
    const radius = Math.hypot(x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2)
    return radius > SIZE / 2 ? "." : radius > SIZE / 4 ? "w" : "y"
  }),
)

/** As large as the screen, and it repeats from side to side. */
export const BACKDROP = sprite(picture(WIDTH, HEIGHT, (x, y) => ((x + y) % 16 < 2 ? "w" : "n")))

/** The corners of a grid's cells, spread over the screen so that neighbours are as far apart as they can be. */
function grid(columns: number, rows: number): Buffer {
  const cell = (index: number): number[] => [
    ((index % columns) * WIDTH) / columns,
    (Math.floor(index / columns) * HEIGHT) / rows,
  ]
  return Buffer.from(Array.from({ length: columns * rows }, (_, index) => cell(index)).flat())
}

/** By sprite: x, then y. */
export const FEW_HOMES = grid(4, 2)
export const MANY_HOMES = grid(6, 4)

/** An offset from home for each of 16 ticks. It changes in every one, by one pixel. */
export const SWING = Buffer.from([0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1])
