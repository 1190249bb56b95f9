// The HUD: scores, clocks, lives and what falls next.
import {
  min,
  paintRect,
  paintSprite,
  showNumber,
  spriteHeight,
  spriteWidth,
  TICKS_PER_SECOND,
} from "pocket-arcade"
import { LIFE_HEIGHT, LOST_LIFE, SEAT_BYTES, SEAT_PLACES, SMALL_BALE, THING } from "../data/art"
import {
  BAR_COLOUR,
  BAR_HEIGHT,
  BAR_LEFT,
  BAR_LOW_COLOUR,
  BAR_TOP,
  BAR_WIDTH,
  LEFT_CLOCK_FIELD,
  LEFT_SCORE_FIELD,
  LEVEL_FIELD,
  LIFE_PITCH,
  NEXT_PITCH,
  NEXT_SIZE,
  NEXT_TOP,
  HUD_COLOUR,
  RIGHT_CLOCK_FIELD,
  RIGHT_SCORE_FIELD,
  SCORE_FIELD,
  TARGET_FIELD,
} from "../data/layout"
import { Dealer, KIND_MASK } from "../rules/dealer"
import {
  farField,
  farmers,
  fields,
  firstFarmer,
  level,
  mode,
  nearField,
  roundTicks,
  score,
  secondFarmer,
  target,
} from "../rules/run"
import { secondsOf } from "./seconds"
import { Kind, LIVES } from "../rules/constants"

const LOW_BAR = BAR_WIDTH >> 2
const NOTHING = 255

// What is on screen, by player or by field.
const shownLives = Buffer.alloc(2)
const shownNext = Buffer.alloc(2)
let shownBar = 0
/** Both of those in Versus. */
let shownScores = 0
// In Versus, from `showClock`.
let nearSecond = 0
let farSecond = 0

export function resetHud(): void {
  shownLives[0] = shownLives[1] = shownNext[0] = shownNext[1] = shownBar = NOTHING
  shownScores = -1
  nearSecond = farSecond = -2 * TICKS_PER_SECOND
  if (!target) return
  showNumber(TARGET_FIELD, target)
  showNumber(LEVEL_FIELD, level)
}

export function updateHud(): void {
  if (firstFarmer.lives !== shownLives[0]) paintLives(0)
  if (nextKinds(nearField.dealer) !== shownNext[0]) paintNext(0)
  if (secondFarmer && secondFarmer.lives !== shownLives[1]) paintLives(1)
  if (farField) {
    if (nextKinds(farField.dealer) !== shownNext[1]) paintNext(1)
    const scores = firstFarmer.score + (secondFarmer.score << 16)
    if (scores !== shownScores) {
      shownScores = scores
      showNumber(LEFT_SCORE_FIELD, firstFarmer.score)
      showNumber(RIGHT_SCORE_FIELD, secondFarmer.score)
    }
    if (isPast(nearField.clock, nearSecond)) nearSecond = showClock(LEFT_CLOCK_FIELD, nearField.clock)
    if (isPast(farField.clock, farSecond)) farSecond = showClock(RIGHT_CLOCK_FIELD, farField.clock)
  } else {
    showNumber(SCORE_FIELD, score)
    const length = min(Math.idiv(nearField.clock * BAR_WIDTH + roundTicks - 1, roundTicks), BAR_WIDTH)
    if (length !== shownBar) paintBar(length)
  }
}

function isPast(clock: number, secondEndsAt: number): boolean {
  return clock <= secondEndsAt || clock > secondEndsAt + TICKS_PER_SECOND
}

/** Returns the clock's value at which it will show a second less. */
function showClock(field: number, clock: number): number {
  const seconds = secondsOf(clock)
  showNumber(field, seconds)
  return (seconds - 1) * TICKS_PER_SECOND
}

function paintBar(length: number): void {
  shownBar = length
  paintRect(BAR_LEFT, BAR_TOP, BAR_WIDTH, BAR_HEIGHT, HUD_COLOUR)
  if (length) paintRect(BAR_LEFT, BAR_TOP, length, BAR_HEIGHT, length > LOW_BAR ? BAR_COLOUR : BAR_LOW_COLOUR)
}

function paintLives(player: number): void {
  const lives = farmers[player].lives
  shownLives[player] = lives
  const at = (2 * mode + player) * SEAT_BYTES
  const x = SEAT_PLACES[at]
  const y = SEAT_PLACES[at + 1]
  paintRect(x, y, LIVES * LIFE_PITCH - 1, LIFE_HEIGHT, HUD_COLOUR)
  for (let life = 0; life < LIVES; life++)
    paintSprite(life < lives ? LOST_LIFE + 1 : LOST_LIFE, x + life * LIFE_PITCH, y)
}

function nextKinds(dealer: Dealer): number {
  return (dealer.next & KIND_MASK) | ((dealer.afterNext & KIND_MASK) << 4)
}

function paintNext(side: number): void {
  const kinds = nextKinds(fields[side].dealer)
  shownNext[side] = kinds
  const x = SEAT_PLACES[(2 * mode + side) * SEAT_BYTES + 2]
  paintRect(x, NEXT_TOP, NEXT_PITCH + NEXT_SIZE, NEXT_SIZE, HUD_COLOUR)
  paintKind(kinds & KIND_MASK, x)
  paintKind(kinds >> 4, x + NEXT_PITCH)
}

function paintKind(kind: Kind, x: number): void {
  const sprite = (kind <= Kind.Wide ? SMALL_BALE : THING) + kind
  const top = NEXT_TOP + ((NEXT_SIZE + 1 - spriteHeight(sprite)) >> 1)
  paintSprite(sprite, x + ((NEXT_SIZE - spriteWidth(sprite)) >> 1), top)
}
