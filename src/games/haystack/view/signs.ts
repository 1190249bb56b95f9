// What is written over the field: banners, and the points of a load.
import { drawLabel, drawRect, drawText, HEIGHT, min, WIDTH } from "pocket-arcade"
import { BASKET_TOP, HIGHLIGHT, INK } from "../data/art"
import { BANNER_WIDTHS, BANNERS, CLEAR_BANNER, GO_BANNER, OUT_BANNER, TIME_BANNER } from "../data/banners"
import { BANNER_TOP, HALVES_TOP, HUD_COLOUR, X_SCALE } from "../data/layout"
import { MIDDLE_X } from "../rules/constants"
import { CHEER_TICKS } from "../rules/farmer"
import type { Field } from "../rules/field"
import {
  Break,
  breakTicks,
  farField,
  farmers,
  fields,
  level,
  nearField,
  secondFarmer,
  stoppedFor,
  target,
} from "../rules/run"

const OPENING_TICKS = 80
const HALVES_TICKS = 160
const PREPARING_TICKS = 8
/** The width of each label that names a player's half. */
const HALF_LABEL_WIDTH = 46
const BANNER_HEIGHT = 11
const POINTS_WIDTH = 9
const WIDE_POINTS_WIDTH = 13
const POINTS_HEIGHT = 7

// Indexed by player. Joining strings in every frame would allocate.
const shownPoints = [0, 0]
const pointsTexts = ["", ""]

/** Draws the points of a farmer who is cheering. */
export function drawPoints(player: number): void {
  const farmer = farmers[player]
  if (stoppedFor) return
  const points = farmer.lastPoints
  // A load from before this level's first tick is the last level's.
  if (!points || CHEER_TICKS - farmer.cheerTicks >= ((player && farField) || nearField).ticks) return
  if (points !== shownPoints[player]) {
    shownPoints[player] = points
    pointsTexts[player] = "+" + points
  }
  const width = points > 9 ? WIDE_POINTS_WIDTH : POINTS_WIDTH
  const y = BASKET_TOP - (POINTS_HEIGHT + 1) * (farField ? 3 : 2 + player)
  drawLabel(pointsTexts[player], farField ? player * (WIDTH - width) : 2, y, HIGHLIGHT, HUD_COLOUR)
}

/** As a level of Co-op opens, says who covers which half. */
export function drawHalves(): void {
  if (nearField.ticks < HALVES_TICKS && !stoppedFor) drawHalvesAt(HALVES_TOP)
}

function drawHalvesAt(y: number): void {
  const middle = (MIDDLE_X * X_SCALE) >> 8
  drawLabel("← P1'S HALF", middle - HALF_LABEL_WIDTH, y, INK, HUD_COLOUR)
  drawLabel("P2'S HALF →", middle + 3, y, INK, HUD_COLOUR)
}

/**
 * As a break ends, draws the next level's words off the screen. Their images are then ready, and a press that is made
 * while that level is painted shows sooner.
 */
export function prepareSigns(): void {
  if (breakTicks > PREPARING_TICKS) return
  if (secondFarmer) drawHalvesAt(HEIGHT)
  drawText(BANNERS[min(level, GO_BANNER)], 0, HEIGHT, INK)
}

export function hasBanner(field: Field): boolean {
  return field.ticks < OPENING_TICKS || field.finished || stoppedFor === Break.LevelCleared
}

export function drawBanner(side: number): void {
  const field = fields[side]
  let banner: number
  if (stoppedFor === Break.LevelCleared) banner = CLEAR_BANNER
  else if (field.finished) banner = field.clock ? OUT_BANNER : TIME_BANNER
  else banner = target ? min(level - 1, GO_BANNER) : GO_BANNER
  const width = BANNER_WIDTHS[banner]
  const x = (farField ? WIDTH / 4 + side * (WIDTH / 2) : WIDTH / 2) - (width >> 1)
  drawRect(x, BANNER_TOP, width, BANNER_HEIGHT, HIGHLIGHT)
  drawRect(x + 1, BANNER_TOP + 1, width - 2, BANNER_HEIGHT - 2, HUD_COLOUR)
  drawText(BANNERS[banner], x + 5, BANNER_TOP + 3, INK)
}
