// The wall, which is part of the background.
import { paintRect, paintRow, paintSprite } from "pocket-arcade"
import { BRICK_SPRITES, RAINBOW } from "../data/art"
import { FIELD_LEFT, FIELD_TOP, X_SCALE, Y_SHIFT } from "../data/layout"
import { BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, FIRST_CELL, PADDLE_Y, ROW_CELLS } from "../rules/constants"
import { cells, RAINBOW_CELL, rainbowStrength, wallBottom, wallTop } from "../rules/wall"
import { fieldColour } from "./field"

export const BRICK_WIDTH_PX = (BRICK_WIDTH * X_SCALE) >> 2
export const BRICK_HEIGHT_PX = (BRICK_HEIGHT << 8) >> Y_SHIFT
const FLOOR_PX = FIELD_TOP + ((PADDLE_Y << 8) >> Y_SHIFT)

/** Indexed by cell. A copy, since a rainbow brick's sprite changes. */
const brickSprites = Buffer.from(BRICK_SPRITES)
let wallMoved = false
// The rows of pixels that the wall was last painted on.
let paintedTop = 0
let paintedBottom = 0

export function cellLeft(cell: number): number {
  return FIELD_LEFT + ((cell - FIRST_CELL) & (ROW_CELLS - 1)) * BRICK_WIDTH_PX
}

export function cellTop(cell: number): number {
  return FIELD_TOP + (wallTop >> Y_SHIFT) + ((cell - FIRST_CELL) >> 4) * BRICK_HEIGHT_PX
}

export function paintCell(cell: number): void {
  if (wallMoved) return
  const x = cellLeft(cell)
  const y = cellTop(cell)
  paintRect(x, y, BRICK_WIDTH_PX, BRICK_HEIGHT_PX, fieldColour())
  if (cells[cell]) paintSprite(brickSprites[cells[cell]], x, y)
}

/** Marks the whole wall to be repainted in the next frame. */
export function markWallMoved(): void {
  wallMoved = true
}

export function updateWall(): void {
  const rainbow = RAINBOW - 1 + rainbowStrength
  if (brickSprites[RAINBOW_CELL] !== rainbow) {
    brickSprites[RAINBOW_CELL] = rainbow
    for (let cell = cells.indexOf(RAINBOW_CELL); cell >= 0; cell = cells.indexOf(RAINBOW_CELL, cell + 1)) {
      paintCell(cell)
    }
  }
  if (wallMoved) paintWall()
}

function paintWall(): void {
  wallMoved = false
  paintRect(FIELD_LEFT, paintedTop, COLUMNS * BRICK_WIDTH_PX, paintedBottom - paintedTop, fieldColour())
  paintedTop = paintedBottom = FIELD_TOP + (wallTop >> Y_SHIFT)
  const bottom = FIELD_TOP + (wallBottom >> Y_SHIFT)
  for (let cell = FIRST_CELL; paintedBottom < bottom && paintedBottom < FLOOR_PX; cell += ROW_CELLS) {
    paintRow(brickSprites, cells, cell, COLUMNS, FIELD_LEFT, paintedBottom, BRICK_WIDTH_PX)
    paintedBottom += BRICK_HEIGHT_PX
  }
}

/** Forgets where the wall was painted. Call it after the screen has been cleared. */
export function resetWall(): void {
  paintedTop = paintedBottom = 0
  wallMoved = true
}
