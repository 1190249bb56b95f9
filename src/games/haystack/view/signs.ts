// What is written over the field: banners, and the points of a load.
import { drawLabel, drawRect, drawText, min, WIDTH } from "pocket-arcade"
import { BASKET_TOP, HIGHLIGHT, INK } from "../data/art"
import { BANNER_WIDTHS, BANNERS, CLEAR_BANNER, GO_BANNER, OUT_BANNER, TIME_BANNER } from "../data/banners"
import { BANNER_TOP, HALVES_TOP, HUD_COLOUR, X_SCALE } from "../data/layout"
import { MIDDLE_X } from "../rules/constants"
import { CHEER_TICKS } from "../rules/farmer"
import { Break, farmers, fields, level, stoppedFor, target } from "../rules/run"

const OPENING_TICKS = 80
const HALVES_TICKS = 160
/** The width of each label that names a player's half. */
const HALF_LABEL_WIDTH = 46
const BANNER_HEIGHT = 11
const POINTS_WIDTH = 9
const WIDE_POINTS_WIDTH = 13
const POINTS_HEIGHT = 7

// Indexed by player. Joining strings in every frame would allocate.
const shownPoints = [0, 0]
const pointsTexts = ["", ""]

export function drawPoints(player: number): void {
  const farmer = farmers[player]
  if (!farmer.cheerTicks || stoppedFor) return
  const points = farmer.lastPoints
  // A load from before this level's first tick is the last level's.
  if (!points || CHEER_TICKS - farmer.cheerTicks >= (fields[player] || fields[0]).ticks) return
  if (points !== shownPoints[player]) {
    shownPoints[player] = points
    pointsTexts[player] = "+" + points
  }
  const width = points > 9 ? WIDE_POINTS_WIDTH : POINTS_WIDTH
  const x = fields[1] ? player * (WIDTH - width) : 2
  const y = BASKET_TOP - (POINTS_HEIGHT + 1) * (fields[1] ? 3 : 2 + player)
  drawLabel(pointsTexts[player], x, y, HIGHLIGHT, HUD_COLOUR)
}

/** As a level of Co-op opens, says who covers which half. */
export function drawHalves(): void {
  if (fields[0].ticks >= HALVES_TICKS || stoppedFor) return
  const middle = (MIDDLE_X * X_SCALE) >> 8
  drawLabel("← P1'S HALF", middle - HALF_LABEL_WIDTH, HALVES_TOP, INK, HUD_COLOUR)
  drawLabel("P2'S HALF →", middle + 3, HALVES_TOP, INK, HUD_COLOUR)
}

export function drawBanner(side: number): void {
  const field = fields[side]
  let banner: number
  if (stoppedFor === Break.LevelCleared) banner = CLEAR_BANNER
  else if (field.finished) banner = field.clock ? OUT_BANNER : TIME_BANNER
  else if (field.ticks < OPENING_TICKS) banner = target ? min(level - 1, GO_BANNER) : GO_BANNER
  else return
  const width = BANNER_WIDTHS[banner]
  const x = (fields[1] ? WIDTH / 4 + side * (WIDTH / 2) : WIDTH / 2) - (width >> 1)
  drawRect(x, BANNER_TOP, width, BANNER_HEIGHT, HIGHLIGHT)
  drawRect(x + 1, BANNER_TOP + 1, width - 2, BANNER_HEIGHT - 2, HUD_COLOUR)
  drawText(BANNERS[banner], x + 5, BANNER_TOP + 3, INK)
}
