// What is written over the field: banners, an active item's seconds, and the points of a load.
import { drawRect, drawSprite, drawText, min, TICKS_PER_SECOND, WIDTH } from "pocket-arcade"
import { BASKET_TOP, HIGHLIGHT, INK, THING } from "../data/art"
import { BANNER_WIDTHS, BANNERS, CLEAR_BANNER, GO_BANNER, OUT_BANNER, TIME_BANNER } from "../data/banners"
import { BADGE_TOP, BANNER_TOP, NEXT_SIZE, PANEL_COLOUR } from "../data/layout"
import { Kind } from "../rules/constants"
import { Break, farmers, fields, level, stoppedFor, target } from "../rules/run"

const OPENING_TICKS = 80
const BANNER_HEIGHT = 11
const BADGE_WIDTH = NEXT_SIZE + 2
const BADGE_HEIGHT = NEXT_SIZE + 8
const POINTS_WIDTH = 13
const POINTS_HEIGHT = 7
/** Picking one allocates nothing, as a template would in every frame. */
const DIGITS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]

export function drawBadges(player: number): void {
  const farmer = farmers[player]
  if (farmer.footingTicks) drawBadge(farmer.footing, farmer.footingTicks, player * (WIDTH - BADGE_WIDTH))
  if (player && fields[0].slowTicks) drawBadge(Kind.Slow, fields[0].slowTicks, BADGE_WIDTH + 1)
}

/** An item over its seconds left. */
function drawBadge(kind: Kind, ticks: number, x: number): void {
  drawRect(x, BADGE_TOP, BADGE_WIDTH, BADGE_HEIGHT, PANEL_COLOUR)
  drawSprite(THING + kind, x + 1, BADGE_TOP + 1)
  const seconds = DIGITS[1 + Math.idiv(ticks - 1, TICKS_PER_SECOND)]
  drawText(seconds, x + ((BADGE_WIDTH >> 1) - 1), BADGE_TOP + NEXT_SIZE + 2, INK)
}

export function drawPoints(player: number): void {
  const farmer = farmers[player]
  if (!farmer.cheerTicks || stoppedFor) return
  const points = farmer.lastPoints
  if (!points) return
  const x = fields[1] ? player * (WIDTH - POINTS_WIDTH) : 2
  const y = BASKET_TOP - (POINTS_HEIGHT + 1) * (fields[1] ? 3 : 2 + player)
  drawRect(x, y, POINTS_WIDTH, POINTS_HEIGHT, PANEL_COLOUR)
  drawText("+" + points, x + (points > 9 ? 1 : 3), y + 1, HIGHLIGHT)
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
  drawRect(x + 1, BANNER_TOP + 1, width - 2, BANNER_HEIGHT - 2, PANEL_COLOUR)
  drawText(BANNERS[banner], x + 5, BANNER_TOP + 3, INK)
}
