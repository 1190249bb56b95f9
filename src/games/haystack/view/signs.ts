// What is written over the field: banners, an active item's seconds, and the points of a load.
import { min } from "../../../engine/fixed"
import { drawSprite, pixels } from "../../../engine/canvas"
import { ZERO_GLYPH } from "../../../engine/formats"
import { WIDTH } from "../../../engine/panel"
import { TICKS_PER_SECOND } from "../../../engine/rules"
import { hide, painters, placeBox } from "../../../engine/sprites"
import { drawGlyph } from "../../../engine/text"
import {
  BANNER_BYTES,
  BANNERS,
  BASKET_TOP,
  CLEAR_BANNER,
  GO_BANNER,
  HIGHLIGHT,
  INK,
  OUT_BANNER,
  PLUS_GLYPH,
  THING,
  TIME_BANNER,
} from "../data/art"
import { BADGE_TOP, BANNER_TOP, NEXT_SIZE, PANEL_COLOUR } from "../data/layout"
import { Break, farmers, fields, level, stoppedFor, target } from "../rules/run"
import { Kind } from "../rules/constants"
import { BADGE_SLOT, BANNER_SLOT, POINTS_SLOT, SLOTS, SLOW_BADGE_SLOT } from "./seats"

const OPENING_TICKS = 80
const BANNER_HEIGHT = 11
const BADGE_WIDTH = NEXT_SIZE + 2
const BADGE_HEIGHT = NEXT_SIZE + 8
const POINTS_WIDTH = 13
const POINTS_HEIGHT = 7
const KIND_SHIFT = 4

/** By slot: what its painter draws, or 0 while it is hidden. */
const shown = Buffer.alloc(SLOTS)

export function resetSigns(): void {
  shown.fillAt(0, SLOTS, 0)
  painters[BANNER_SLOT + 1] = painters[BANNER_SLOT] = paintBanner
  painters[POINTS_SLOT + 1] = painters[POINTS_SLOT] = paintPoints
  painters[SLOW_BADGE_SLOT] = painters[BADGE_SLOT + 1] = painters[BADGE_SLOT] = paintBadge
}

function show(slot: number, sign: number, x: number, y: number, width: number, height: number): void {
  if (shown[slot] === sign) return
  shown[slot] = sign
  if (sign) placeBox(slot, x, y, width, height)
  else hide(slot)
}

/** An item over its seconds left. */
function badge(kind: Kind, ticks: number): number {
  return ticks && (kind << KIND_SHIFT) + 1 + Math.idiv(ticks - 1, TICKS_PER_SECOND)
}

export function placeBadges(player: number): void {
  const farmer = farmers[player]
  const x = player * (WIDTH - BADGE_WIDTH)
  show(
    BADGE_SLOT + player,
    badge(farmer.footing, farmer.footingTicks),
    x,
    BADGE_TOP,
    BADGE_WIDTH,
    BADGE_HEIGHT,
  )
  if (player) {
    const sign = badge(Kind.Slow, fields[0].slowTicks)
    show(SLOW_BADGE_SLOT, sign, BADGE_WIDTH + 1, BADGE_TOP, BADGE_WIDTH, BADGE_HEIGHT)
  }
}

export function placePoints(player: number): void {
  const farmer = farmers[player]
  const x = fields[1] ? player * (WIDTH - POINTS_WIDTH) : 2
  const y = BASKET_TOP - (POINTS_HEIGHT + 1) * (fields[1] ? 3 : 2 + player)
  show(
    POINTS_SLOT + player,
    farmer.cheerTicks && !stoppedFor ? farmer.lastPoints : 0,
    x,
    y,
    POINTS_WIDTH,
    POINTS_HEIGHT,
  )
}

export function placeBanner(side: number): void {
  const field = fields[side]
  if (!field) return
  let banner = 0
  if (stoppedFor === Break.LevelCleared) banner = CLEAR_BANNER
  else if (stoppedFor === Break.Harvest) banner = 0
  else if (field.finished) banner = field.clock ? OUT_BANNER : TIME_BANNER
  else if (field.ticks < OPENING_TICKS) banner = target ? min(level, GO_BANNER) : GO_BANNER
  const width = BANNERS[banner * BANNER_BYTES]
  const middle = fields[1] ? WIDTH / 4 + side * (WIDTH / 2) : WIDTH / 2
  show(BANNER_SLOT + side, banner, middle - (width >> 1), BANNER_TOP, width, BANNER_HEIGHT)
}

function paintBanner(x: number, y: number, slot: number): void {
  let at = shown[slot] * BANNER_BYTES
  if (!at) return
  pixels.fillRect(x, y, BANNERS[at], BANNER_HEIGHT, HIGHLIGHT)
  pixels.fillRect(x + 1, y + 1, BANNERS[at] - 2, BANNER_HEIGHT - 2, PANEL_COLOUR)
  x += 5
  for (let left = BANNERS[++at]; left; left--) x = drawGlyph(BANNERS[++at], x, y + 3, INK)
}

function paintBadge(x: number, y: number, slot: number): void {
  const sign = shown[slot]
  if (!sign) return
  pixels.fillRect(x, y, BADGE_WIDTH, BADGE_HEIGHT, PANEL_COLOUR)
  drawSprite(THING + (sign >> KIND_SHIFT), x + 1, y + 1)
  drawGlyph(ZERO_GLYPH + (sign & 15), x + (BADGE_WIDTH >> 1) - 1, y + NEXT_SIZE + 2, INK)
}

function paintPoints(x: number, y: number, slot: number): void {
  const points = shown[slot]
  if (!points) return
  pixels.fillRect(x, y, POINTS_WIDTH, POINTS_HEIGHT, PANEL_COLOUR)
  x = drawGlyph(PLUS_GLYPH, x + (points > 9 ? 1 : 3), y + 1, HIGHLIGHT)
  if (points > 9) x = drawGlyph(ZERO_GLYPH + 1, x, y + 1, HIGHLIGHT)
  drawGlyph(ZERO_GLYPH + (points % 10), x, y + 1, HIGHLIGHT)
}
