// A farmer, the board and the stack.
import { drawSprite, FIXED_BITS } from "pocket-arcade"
import {
  BALE_HALF,
  BALE_PITCH,
  BOARD,
  BOARD_HALF,
  BOARD_TOP,
  FIGURE_HALF,
  FIGURE_TOP,
  LEANS,
  LEFT_STEP,
  MAX_LEAN,
  NUMBERED_BOARD,
  RIGHT_STEP,
  SMALL_BALE,
  SMALL_BALE_HALF,
  SMALL_BOARD,
  SMALL_BOARD_HALF,
  SQUINT,
  STANDING,
  THING,
} from "../data/art"
import { OFFSET_BIAS, SWAY_TICKS } from "../rules/farmer"
import { Break, breakTicks, farmers, fields, stoppedFor } from "../rules/run"
import { columnOf } from "./seats"

const BLINK_MASK = 8
const HOP_MASK = 8
const HOP_PIXELS = 3
/** The legs change over every eight units. */
const STEP_MASK = 8 << FIXED_BITS
/** A stride shows for this long, so that the shortest step is seen even when frames are skipped. */
const STRIDE_TICKS = 3

let baleSprite = 0
let baleHalf = 0
let boardSprite = 0
let boardHalf = 0

/** Versus has half the room, and smaller boards and bales. */
export function resetFarmers(): void {
  const halved = !!fields[1]
  baleSprite = halved ? SMALL_BALE : THING
  baleHalf = halved ? SMALL_BALE_HALF : BALE_HALF
  boardSprite = halved ? SMALL_BOARD : farmers[1] ? NUMBERED_BOARD : BOARD
  boardHalf = halved ? SMALL_BOARD_HALF : BOARD_HALF
}

export function drawFarmer(player: number, scale: number): void {
  const farmer = farmers[player]
  const hurt = farmer.hurt
  if (hurt ? (fields[player] || fields[0]).flashTicks & BLINK_MASK : !farmer.lives) return
  const position = farmer.x
  const sway = farmer.swayTicks
  const x = columnOf(position >> FIXED_BITS, scale)
  /** A farmer sinks a little under a catch. */
  let dip = 0
  let pose = STANDING
  if (stoppedFor) {
    if (breakTicks & HOP_MASK && stoppedFor !== Break.End) {
      dip = -HOP_PIXELS
      pose = SQUINT
    }
  } else {
    if (farmer.nodTicks) dip = 1
    if (sway > SWAY_TICKS - STRIDE_TICKS && !hurt) pose = position & STEP_MASK ? RIGHT_STEP : LEFT_STEP
    else if (dip || hurt || farmer.cheerTicks) pose = SQUINT
  }

  let y = BOARD_TOP + dip
  drawSprite(boardSprite + player, x - boardHalf, y)
  drawSprite(pose + farmer.character, x - FIGURE_HALF, FIGURE_TOP + dip)

  const load = farmer.load
  if (!load) return
  const lean = (LEANS[sway >> 2] - MAX_LEAN) * (scale < 0 ? -farmer.heading : farmer.heading)
  const offsets = farmer.offsets
  const golds = farmer.golds
  const left = x - baleHalf
  for (let bale = 0; bale < load; bale++) {
    y -= BALE_PITCH
    let offset = ((offsets[bale] - OFFSET_BIAS) * scale) >> 8
    if (lean && bale) offset += Math.idiv(lean * bale, 3)
    drawSprite(baleSprite + ((golds >> bale) & 1), left + offset, y)
  }
}
