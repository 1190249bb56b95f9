// The top panel. A frame brings one of its items up to date, since a look at all of them takes a millisecond.
import { min } from "../../../engine/fixed"
import { drawSprite, paint, sheet } from "../../../engine/canvas"
import { SPRITE_ENTRY_BYTES } from "../../../engine/formats"
import { TICKS_PER_SECOND } from "../../../engine/rules"
import { showNumber } from "../../../engine/text"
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
  PANEL_COLOUR,
  RIGHT_CLOCK_FIELD,
  RIGHT_SCORE_FIELD,
  SCORE_FIELD,
  TARGET_FIELD,
} from "../data/layout"
import { KIND_MASK } from "../rules/dealer"
import { farmers, fields, level, mode, roundTicks, score, target } from "../rules/run"
import { Kind, LIVES } from "../rules/constants"

const LOW_BAR = BAR_WIDTH >> 2
const NOTHING = 255

// What is on show, by player or by field.
const shownLives = Buffer.alloc(2)
const shownNext = Buffer.alloc(2)
let shownBar = 0

export function resetPanel(): void {
  shownLives[0] = shownLives[1] = shownNext[0] = shownNext[1] = shownBar = NOTHING
  if (!target) return
  showNumber(TARGET_FIELD, target)
  showNumber(LEVEL_FIELD, level)
}

export function showScore(player: number): void {
  if (fields[1]) showNumber(player ? RIGHT_SCORE_FIELD : LEFT_SCORE_FIELD, farmers[player].score)
  else showNumber(SCORE_FIELD, score)
}

export function showClock(side: number): void {
  if (fields[1]) {
    const seconds = Math.idiv(fields[side].clock + TICKS_PER_SECOND - 1, TICKS_PER_SECOND)
    showNumber(side ? RIGHT_CLOCK_FIELD : LEFT_CLOCK_FIELD, seconds)
    return
  }
  const length = min(Math.idiv(fields[0].clock * BAR_WIDTH + roundTicks - 1, roundTicks), BAR_WIDTH)
  if (length === shownBar) return
  shownBar = length
  paint(BAR_LEFT, BAR_TOP, BAR_WIDTH, BAR_HEIGHT, PANEL_COLOUR)
  if (length) paint(BAR_LEFT, BAR_TOP, length, BAR_HEIGHT, length > LOW_BAR ? BAR_COLOUR : BAR_LOW_COLOUR)
}

export function showLives(player: number): void {
  const lives = farmers[player].lives
  if (lives === shownLives[player]) return
  shownLives[player] = lives
  const at = (2 * mode + player) * SEAT_BYTES
  const x = SEAT_PLACES[at]
  const y = SEAT_PLACES[at + 1]
  paint(x, y, LIVES * LIFE_PITCH - 1, LIFE_HEIGHT, PANEL_COLOUR)
  for (let life = 0; life < LIVES; life++)
    drawSprite(life < lives ? LOST_LIFE + 1 : LOST_LIFE, x + life * LIFE_PITCH, y)
}

export function showNext(side: number): void {
  if (!fields[side]) return
  const dealer = fields[side].dealer
  const kinds = (dealer.next & KIND_MASK) | ((dealer.afterNext & KIND_MASK) << 4)
  if (kinds === shownNext[side]) return
  shownNext[side] = kinds
  const x = SEAT_PLACES[(2 * mode + side) * SEAT_BYTES + 2]
  paint(x, NEXT_TOP, NEXT_PITCH + NEXT_SIZE, NEXT_SIZE, PANEL_COLOUR)
  drawNext(kinds & KIND_MASK, x)
  drawNext(kinds >> 4, x + NEXT_PITCH)
}

function drawNext(kind: Kind, x: number): void {
  const sprite = (kind <= Kind.Wide ? SMALL_BALE : THING) + kind
  const entry = sprite * SPRITE_ENTRY_BYTES
  drawSprite(
    sprite,
    x + ((NEXT_SIZE - sheet[entry]) >> 1),
    NEXT_TOP + ((NEXT_SIZE + 1 - sheet[entry + 1]) >> 1),
  )
}
