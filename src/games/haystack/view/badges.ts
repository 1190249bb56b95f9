// An active item over its seconds left. It stands on plain sky and seldom changes, so it is part of the background.
import { paintRect, paintSprite, paintText, WIDTH } from "pocket-arcade"
import { INK, THING } from "../data/art"
import { BADGE_TOP, NEXT_SIZE, HUD_COLOUR } from "../data/layout"
import { Kind } from "../rules/constants"
import { firstFarmer, nearField, secondFarmer } from "../rules/run"
import { secondsOf } from "./seconds"

const BADGE_WIDTH = NEXT_SIZE + 2
const BADGE_HEIGHT = NEXT_SIZE + 8
const KIND_SHIFT = 4
/** Each player's comes first. */
const SLOW_PLACE = 2

/** Indexed by place: the item and its seconds, or 0. */
const shown = Buffer.alloc(SLOW_PLACE + 1)
let sky = 0

export function resetBadges(skyColour: number): void {
  sky = skyColour
  shown.fillAt(0, SLOW_PLACE + 1, 0)
}

export function updateBadges(): void {
  if (firstFarmer.footingTicks || shown[0]) updateBadge(0, firstFarmer.footing, firstFarmer.footingTicks)
  if (!secondFarmer) return
  if (secondFarmer.footingTicks || shown[1]) updateBadge(1, secondFarmer.footing, secondFarmer.footingTicks)
  if (nearField.slowTicks || shown[SLOW_PLACE]) updateBadge(SLOW_PLACE, Kind.Slow, nearField.slowTicks)
}

function updateBadge(place: number, kind: Kind, ticks: number): void {
  const seconds = secondsOf(ticks)
  const badge = ticks && (kind << KIND_SHIFT) + seconds
  if (badge === shown[place]) return
  shown[place] = badge
  const x = place === SLOW_PLACE ? BADGE_WIDTH + 1 : place * (WIDTH - BADGE_WIDTH)
  paintRect(x, BADGE_TOP, BADGE_WIDTH, BADGE_HEIGHT, badge ? HUD_COLOUR : sky)
  if (!badge) return
  paintSprite(THING + kind, x + 1, BADGE_TOP + 1)
  paintText("" + seconds, x + ((BADGE_WIDTH >> 1) - 1), BADGE_TOP + NEXT_SIZE + 2, INK)
}
