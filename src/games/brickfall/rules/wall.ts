import { emit, ONE, random } from "pocket-arcade/rules"
import { BRICK_COUNTS, BRICK_POINTS, LAYOUT_ROWS, ROW_PATTERNS } from "../data/levels"
import { Body } from "./body"
import { dropCapsule } from "./capsules"
import { scoreBrick } from "./score"
import {
  Brick,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  CAPSULE_WIDTH,
  CELLS,
  COLUMNS,
  Event,
  FIRST_CELL,
  KIND_SHIFT,
  PORTAL_CELL,
  REST_Y_FIXED,
  ROW_CELLS,
  ROWS,
  STRENGTH_MASK,
} from "./constants"

/** `x >> COLUMN_SHIFT` is the column of a fixed-point x, and `(y - wallTop) >> ROW_SHIFT` the row. */
export const COLUMN_SHIFT = 12
export const ROW_SHIFT = 11
export const WALL_STEP_FIXED = 2 * ONE
export const RAINBOW_CELL = (Brick.Rainbow << KIND_SHIFT) | 1

export let cells: Buffer
/** 1 for each brick that a blast has reached. They go one at a time, which keeps a chain within the budget. */
export let fuses: Buffer
export let fusesLit = 0
/** How those bricks are destroyed: in a Blast, or in a Crumble that spreads downwards from a cut stem. */
export let fuseEvent = Event.Blast
/** One broken brick in this many drops a capsule, or none if it is 0. */
export let dropOneIn = 0
/** The middle of a blast that has yet to light its neighbours' fuses, or 0. */
export let blastCell = 0
/**
 * Whether a brick has been struck in this tick. A strike is the slowest work in a tick, so any other waits for
 * the next.
 */
export let struck = false
/** The y of the wall's top, in fixed point. */
export let wallTop = 0
export let wallBottom = 0
/** The bricks that must still be cleared: all but steel and portals. */
export let bricksLeft = 0
/** What an untouched rainbow brick would be if it were hit now. */
export let rainbowStrength = 0
/** The speed of what struck last, which a capsule leaves with. */
export let strikeVx = 0
export let strikeVy = 0

export function makeWall(): void {
  cells = Buffer.alloc(CELLS)
  fuses = Buffer.alloc(CELLS)
  strikeVx = strikeVy = 0
  rainbowStrength = 1
}

export function freeWall(): void {
  cells = fuses = undefined
}

export function setDropRate(oneIn: number): void {
  dropOneIn = oneIn
}

/** `layout` is an index into the walls of data/levels.ts. */
export function buildWall(layout: number): void {
  for (let row = 0; row < ROWS; row++)
    cells.blitAt(
      FIRST_CELL + row * ROW_CELLS,
      ROW_PATTERNS,
      LAYOUT_ROWS[layout * ROWS + row] * COLUMNS,
      COLUMNS,
    )
  fuseEvent = Event.Blast
  fuses.fillAt(0, CELLS, 0)
  fusesLit = blastCell = 0
  struck = false
  bricksLeft = BRICK_COUNTS[layout]
  wallTop = 0
  wallBottom = ROWS << ROW_SHIFT
}

export function cycleRainbows(): void {
  rainbowStrength = (rainbowStrength % Brick.Tough) + 1
}

/** The cell under a fixed-point place, which must be within a brick's height of the wall. */
export function cellAt(x: number, y: number): number {
  return FIRST_CELL + ((y - wallTop) >> ROW_SHIFT) * ROW_CELLS + (x >> COLUMN_SHIFT)
}

/** A cell's left edge and top, in fixed point. */
export function cellX(cell: number): number {
  return ((cell - FIRST_CELL) & (ROW_CELLS - 1)) << COLUMN_SHIFT
}

export function cellY(cell: number): number {
  return wallTop + (((cell - FIRST_CELL) >> 4) << ROW_SHIFT)
}

/** Takes 1 from the brick in `cell`, or with `outright` all that it has. With `blast` its neighbours go too. */
export function strike(cell: number, by: Body, outright: number, blast: number): void {
  struck = true
  strikeVx = by.vx
  strikeVy = by.vy
  if (cells[cell] === RAINBOW_CELL) cells[cell] = (rainbowStrength << KIND_SHIFT) | rainbowStrength
  const brick = cells[cell]
  if (blast) blastAt(cell)
  if (outright || (brick & STRENGTH_MASK) === 1) destroy(cell, Event.Break)
  else if (brick >> KIND_SHIFT === Brick.Steel) emit(Event.Clank, cell)
  else {
    cells[cell] = brick - 1
    emit(Event.Dent, cell)
  }
}

/** Ends a tick's strikes. If nothing was struck, a blast spreads or one of the bricks that it reached blows up. */
export function settleWall(): void {
  if (struck) struck = false
  else if (blastCell) blastAt(0)
  else if (fusesLit) destroy(fuses.indexOf(1), fuseEvent)
}

/** Blows up one brick, whatever its strength, within a tick or two. */
export function blowUp(cell: number): void {
  fuseEvent = Event.Blast
  lightFuse(cell)
}

function lightFuse(cell: number): void {
  if (cells[cell] && !fuses[cell] && cells[cell] !== PORTAL_CELL) {
    fuses[cell] = 1
    fusesLit++
  }
}

/** Takes a brick away with no points and no event. */
export function removeBrick(cell: number): void {
  if (cells[cell] & STRENGTH_MASK) bricksLeft--
  cells[cell] = 0
  fusesLit -= fuses[cell]
  fuses[cell] = 0
}

function destroy(cell: number, event: Event): void {
  let kind = cells[cell] >> KIND_SHIFT
  if (kind === Brick.Rainbow) kind = rainbowStrength
  removeBrick(cell)
  scoreBrick(BRICK_POINTS[kind])
  if (kind === Brick.Exploding) {
    blastAt(cell)
    event = Event.Blast
  } else if (kind === Brick.Stem || event === Event.Crumble) {
    fuseEvent = Event.Crumble
    for (let below = cell + ROW_CELLS - 1; below <= cell + ROW_CELLS + 1; below++) lightFuse(below)
  }
  emit(event, cell)
  if (kind !== Brick.Shield && dropOneIn && !random(dropOneIn)) {
    dropCapsule(cellX(cell) + ((BRICK_WIDTH - CAPSULE_WIDTH) / 2) * ONE, cellY(cell), strikeVx, strikeVy)
  }
}

/** Makes `next` the blast that waits, after lighting the fuses round the one that was waiting. */
function blastAt(next: number): void {
  const cell = blastCell
  blastCell = next
  if (!cell || cell === next) return
  // A blast joins a collapse that is under way, and does not stop it.
  if (!fusesLit) fuseEvent = Event.Blast
  for (let middle = cell - ROW_CELLS; middle <= cell + ROW_CELLS; middle += ROW_CELLS) {
    for (let near = middle - 1; near <= middle + 1; near++) {
      if (near !== cell) lightFuse(near)
    }
  }
}

/** Moves the wall down a step, and returns whether a brick that must be cleared has reached the paddle. */
export function lowerWall(): boolean {
  wallTop += WALL_STEP_FIXED
  wallBottom += WALL_STEP_FIXED
  emit(Event.WallMoves)
  if (wallBottom <= REST_Y_FIXED) return false
  wallBottom -= BRICK_HEIGHT * ONE
  const first = cellAt(0, wallBottom)
  let reached = false
  for (let cell = first; cell < first + COLUMNS; cell++) {
    if (cells[cell] >> KIND_SHIFT === Brick.Steel) {
      removeBrick(cell)
      emit(Event.Crumble, cell)
    } else if (cells[cell]) reached = true
  }
  return reached
}
