// The HUD: score, time, bricks, lives, powers and the boss's health.
import {
  min,
  paintNumber,
  paintRect,
  paintScene,
  paintSprite,
  spriteWidth,
  showNumber,
  TICKS_PER_SECOND,
} from "pocket-arcade"
import { POWER_NAME } from "../data/art"
import {
  BAR_COLOUR,
  BAR_HEIGHT,
  BAR_LEFT,
  BAR_STEP,
  BAR_TOP,
  BOSS_BAR,
  BRICKS_FIELD,
  COMBO_LABEL,
  FALL_FIELD,
  FALL_LABEL,
  LEVEL_FIELD,
  LIVES_FIELD,
  MINUTES_FIELD,
  HUD,
  HUD_COLOUR,
  POWER_FIELD,
  POWER_HEIGHT,
  POWER_LEFT,
  POWER_ROW_WIDTH,
  POWER_TOP,
  SCORE_FIELD,
  SECONDS_FIELD,
  WALL_FIELD,
} from "../data/layout"
import { boss, bossHealth } from "../rules/boss"
import { powerClock, powerEnds, stacks } from "../rules/powers"
import { level, lives, seconds, secondsBeforeFall } from "../rules/run"
import { combo, score } from "../rules/score"
import { POWER_KINDS } from "../rules/constants"
import { bricksLeft } from "../rules/wall"
import { world } from "../rules/world"

const NEVER = 0x7fffffff
/** The row has room for this many powers. With more, it shows the first and the last of them in turn. */
const POWER_PLACES = 4
/** A turn lasts while this bit of `powerClock` stays the same. */
const TURN_BIT = 128
const DIGIT_GAP = 3

/** Indexed by kind: the digit on screen plus one, or 0 for none. Then by kind, that digit's x. */
const shownPowers = Buffer.alloc(2 * POWER_KINDS)
/** A bit for each kind that the row names. */
let namedPowers = 0
/** The `powerClock` at which one of those digits next changes. */
let powersDueAt = 0
let shownSeconds = 0

export function paintHud(): void {
  paintScene(HUD)
  paintScene(world ? COMBO_LABEL : FALL_LABEL)
  showNumber(world ? WALL_FIELD : LEVEL_FIELD, level)
  namedPowers = powersDueAt = 0
  shownSeconds = -1
  if (boss) paintBossBar()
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
  showNumber(FALL_FIELD, world ? combo : secondsBeforeFall)
  showNumber(LIVES_FIELD, lives)
  if (powerClock >= powersDueAt) updatePowers()
}

function updatePowers(): void {
  let named = 0
  let count = 0
  const fromEnd = powerClock & TURN_BIT
  for (let index = 0; index < POWER_KINDS && count < POWER_PLACES; index++) {
    const kind = fromEnd ? POWER_KINDS - 1 - index : index
    if (!stacks[kind]) continue
    named |= 1 << kind
    count++
  }
  if (named !== namedPowers) paintPowerNames(named)
  powersDueAt = NEVER
  for (let kind = 0; named; kind++, named >>= 1) {
    if (!(named & 1)) continue
    const secondsLeft = Math.idiv(powerEnds[kind] - powerClock - 1, TICKS_PER_SECOND)
    powersDueAt = min(powersDueAt, powerEnds[kind] - secondsLeft * TICKS_PER_SECOND)
    if (shownPowers[kind] === secondsLeft + 1) continue
    shownPowers[kind] = secondsLeft + 1
    paintNumber(POWER_FIELD + shownPowers[POWER_KINDS + kind], secondsLeft, -1)
  }
  if (count === POWER_PLACES) powersDueAt = min(powersDueAt, (powerClock | (TURN_BIT - 1)) + 1)
}

/** The row is shared with a boss's health bar, which is safe since no capsule drops in a boss's level. */
function paintPowerNames(named: number): void {
  namedPowers = named
  shownPowers.fillAt(0, POWER_KINDS, 0)
  paintRect(POWER_LEFT, POWER_TOP, POWER_ROW_WIDTH, POWER_HEIGHT, HUD_COLOUR)
  for (let kind = 0, x = POWER_LEFT; named; kind++, named >>= 1) {
    if (!(named & 1)) continue
    paintSprite(POWER_NAME + kind, x, POWER_TOP)
    shownPowers[POWER_KINDS + kind] = x + spriteWidth(POWER_NAME + kind) + DIGIT_GAP
    x += POWER_ROW_WIDTH / POWER_PLACES
  }
  if (boss) paintBossBar()
}
