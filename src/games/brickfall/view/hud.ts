// The HUD: score, time, bricks, lives, powers and the boss's health.
import { paintNumber, paintRect, paintScene, paintSprite, showNumber, TICKS_PER_SECOND } from "pocket-arcade"
import { POWER_ICON } from "../data/art"
import {
  BAR_COLOUR,
  BAR_HEIGHT,
  BAR_LEFT,
  BAR_STEP,
  BAR_TOP,
  BOSS_BAR,
  BRICKS_FIELD,
  FALL_FIELD,
  LEVEL_FIELD,
  LIVES_FIELD,
  MINUTES_FIELD,
  PANEL,
  PANEL_COLOUR,
  POWER_FIELD,
  POWER_HEIGHT,
  POWER_LEFT,
  POWER_PITCH,
  POWER_TOP,
  SCORE_FIELD,
  SECONDS_FIELD,
} from "../data/layout"
import { bossHealth } from "../rules/boss"
import { powerClock, powerEnds } from "../rules/powers"
import { level, lives, seconds, secondsBeforeFall } from "../rules/run"
import { score } from "../rules/score"
import { BOSS_LEVEL, POWER_KINDS } from "../rules/constants"
import { bricksLeft } from "../rules/wall"

const NEVER = 0x7fffffff

/** By kind: the digit on show plus one, or 0 for none. */
const shownPowers = Buffer.alloc(POWER_KINDS)
/** The `powerClock` at which one of those digits next changes. */
let powersDueAt = 0
let shownSeconds = 0

export function paintHud(): void {
  paintScene(PANEL)
  showNumber(LEVEL_FIELD, level)
  shownPowers.fillAt(0, POWER_KINDS, 0)
  powersDueAt = 0
  shownSeconds = -1
  if (level === BOSS_LEVEL) paintBossBar()
}

export function paintBossBar(): void {
  paintScene(BOSS_BAR)
  if (bossHealth) paintRect(BAR_LEFT, BAR_TOP, bossHealth * BAR_STEP, BAR_HEIGHT, BAR_COLOUR)
}

export function markPowersChanged(): void {
  powersDueAt = 0
}

export function updateHud(): void {
  showNumber(SCORE_FIELD, score)
  if (seconds !== shownSeconds) {
    shownSeconds = seconds
    showNumber(MINUTES_FIELD, Math.idiv(seconds, 60))
    showNumber(SECONDS_FIELD, seconds % 60)
  }
  showNumber(BRICKS_FIELD, bricksLeft)
  showNumber(FALL_FIELD, secondsBeforeFall)
  showNumber(LIVES_FIELD, lives)
  if (powerClock >= powersDueAt) updatePowers()
}

function updatePowers(): void {
  powersDueAt = NEVER
  for (let kind = 0; kind < POWER_KINDS; kind++) {
    const ticksLeft = powerEnds[kind] - powerClock
    let shown = 0
    if (ticksLeft > 0) {
      shown = 1 + Math.idiv(ticksLeft - 1, TICKS_PER_SECOND)
      const dueAt = powerEnds[kind] - (shown - 1) * TICKS_PER_SECOND
      if (dueAt < powersDueAt) powersDueAt = dueAt
    }
    if (shown === shownPowers[kind]) continue
    if (!shown || !shownPowers[kind]) {
      const x = POWER_LEFT + kind * POWER_PITCH
      paintRect(x, POWER_TOP, POWER_PITCH - 1, POWER_HEIGHT, PANEL_COLOUR)
      if (shown) paintSprite(POWER_ICON + kind, x, POWER_TOP)
    }
    if (shown) paintNumber(POWER_FIELD + kind * POWER_PITCH, shown - 1, -1)
    shownPowers[kind] = shown
  }
}
