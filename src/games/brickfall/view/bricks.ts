// The wall, which is part of the background.
import { drawSprite, paint } from "../../../engine/canvas"
import { BRICK_SPRITES, RAINBOW } from "../data/art"
import { FIELD_COLOUR, FIELD_LEFT, FIELD_TOP, X_SCALE, Y_SHIFT } from "../data/layout"
import { BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, FIRST_CELL, PADDLE_Y, ROW_CELLS, ROWS } from "../rules/constants"
import { cells, RAINBOW_CELL, rainbowStrength, wallTop } from "../rules/wall"

const WIDTH_PX = (BRICK_WIDTH * X_SCALE) >> 2
const HEIGHT_PX = (BRICK_HEIGHT << 8) >> Y_SHIFT
const COLUMN_HEIGHT_PX = (PADDLE_Y << 8) >> Y_SHIFT

/** After the wall moves it is redrawn a column a frame; all of it would take two frames' time. */
let staleColumns = 0
let nextColumn = 0
let shownRainbow = 0

export function cellLeft(cell: number): number {
  return FIELD_LEFT + ((cell - FIRST_CELL) & (ROW_CELLS - 1)) * WIDTH_PX
}

export function cellTop(cell: number): number {
  return FIELD_TOP + (wallTop >> Y_SHIFT) + ((cell - FIRST_CELL) >> 4) * HEIGHT_PX
}

function drawBrick(brick: number, x: number, y: number): void {
  drawSprite(brick === RAINBOW_CELL ? RAINBOW - 1 + rainbowStrength : BRICK_SPRITES[brick], x, y)
}

export function redrawCell(cell: number): void {
  const x = cellLeft(cell)
  const y = cellTop(cell)
  paint(x, y, WIDTH_PX, HEIGHT_PX, FIELD_COLOUR)
  if (cells[cell]) drawBrick(cells[cell], x, y)
}

function redrawColumn(column: number): void {
  const x = FIELD_LEFT + column * WIDTH_PX
  let y = FIELD_TOP + (wallTop >> Y_SHIFT)
  paint(x, FIELD_TOP, WIDTH_PX, COLUMN_HEIGHT_PX, FIELD_COLOUR)
  for (let cell = FIRST_CELL + column; cell < FIRST_CELL + ROWS * ROW_CELLS; cell += ROW_CELLS) {
    if (cells[cell]) drawBrick(cells[cell], x, y)
    y += HEIGHT_PX
  }
}

export function drawWall(): void {
  for (let column = 0; column < COLUMNS; column++) redrawColumn(column)
  staleColumns = 0
  shownRainbow = rainbowStrength
}

export function markWallStale(): void {
  staleColumns = COLUMNS
}

export function updateWall(): void {
  if (staleColumns) {
    staleColumns--
    redrawColumn(nextColumn)
    nextColumn = (nextColumn + 1) % COLUMNS
  } else if (shownRainbow !== rainbowStrength) {
    shownRainbow = rainbowStrength
    for (let cell = cells.indexOf(RAINBOW_CELL); cell >= 0; cell = cells.indexOf(RAINBOW_CELL, cell + 1)) {
      redrawCell(cell)
    }
  }
}
