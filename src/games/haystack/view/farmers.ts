// A farmer, the board and the stack are one slot, since each slot that moves costs a window.
import { drawSprite, pixels } from "../../../engine/canvas"
import { FIXED_BITS, max, min } from "../../../engine/fixed"
import { hide, painters, placeBox, waitingSlots } from "../../../engine/sprites"
import {
  BALE_HALF,
  BALE_PITCH,
  BOARD,
  BOARD_HALF,
  BOARD_TOP,
  FACE_HALF,
  FACE_TOP,
  FIGURE,
  FIGURE_HALF,
  FIGURE_TOP,
  LEANS,
  LEGS_TOP,
  MAX_LEAN,
  SMALL_BALE,
  SMALL_BALE_HALF,
  SMALL_BOARD,
  SMALL_BOARD_HALF,
  SQUINT,
  STANDING_LEGS,
  THING,
} from "../data/art"
import { GROUND_Y } from "../data/layout"
import { OFFSET_BIAS, SWAY_TICKS } from "../rules/farmer"
import { Break, breakTicks, farmers, fields, stoppedFor } from "../rules/run"
import { columnOf, FARMER_SLOT, scaleOf } from "./seats"

const BLINK_MASK = 8
const HOP_MASK = 8
const HOP_PIXELS = 3
/** The legs change over every eight units. */
const STEP_SHIFT = FIXED_BITS + 3

// All that a farmer's picture depends on is one integer, the look: the middle's column, and then these.
const LOAD_SHIFT = 8
/** Plus `MAX_LEAN`. */
const LEAN_SHIFT = 11
const LEGS_SHIFT = 14
/** The knees bend under a catch. */
const DIPS = 1 << 16
const SQUINTS = 1 << 17
const HOPS = 1 << 18

class Pose {
  scale: number
  /** 0 while the farmer is hidden. */
  look = 0
  /** The way that the farmer was walking when last placed, or 0. */
  gait = 0
  // The box's corner as last placed, and as it stands on the glass.
  left = 0
  top = 0
  shownLeft = 0
  shownTop = 0

  constructor(scale: number) {
    this.scale = scale
  }
}

enum Urgency {
  None,
  /** The stack has changed, or the farmer has stopped. */
  News,
  /** The picture must answer a button. */
  Press,
}

let poses: Pose[]
let lastPlaced = 0
let baleSprite = 0
let baleHalf = 0
let boardSprite = 0
let boardHalf = 0

export function resetFarmers(): void {
  poses = farmers.map((_, player) => new Pose(scaleOf(player)))
  painters[FARMER_SLOT] = painters[FARMER_SLOT + 1] = paintFarmer
  const halved = !!fields[1]
  baleSprite = halved ? SMALL_BALE : THING
  baleHalf = halved ? SMALL_BALE_HALF : BALE_HALF
  boardSprite = halved ? SMALL_BOARD : BOARD
  boardHalf = halved ? SMALL_BOARD_HALF : BOARD_HALF
}

export function freeFarmers(): void {
  poses = undefined
}

function urgencyOf(player: number): Urgency {
  const farmer = farmers[player]
  const pose = poses[player]
  const gait = farmer.swayTicks === SWAY_TICKS ? farmer.heading : 0
  if (gait !== pose.gait) return gait ? Urgency.Press : Urgency.News
  return pose.look && farmer.load !== ((pose.look >> LOAD_SHIFT) & 7) ? Urgency.News : Urgency.None
}

/** A frame has time for one farmer, so two take turns unless the last one's need is the greater. */
export function placeEitherFarmer(): void {
  const again = urgencyOf(lastPlaced)
  const other = again && urgencyOf(1 - lastPlaced)
  if (other === Urgency.Press && again === other) placeFarmer(lastPlaced)
  if (other >= again) lastPlaced = 1 - lastPlaced
  placeFarmer(lastPlaced)
}

export function placeFarmer(player: number): void {
  const farmer = farmers[player]
  const pose = poses[player]
  const sway = farmer.swayTicks
  pose.gait = sway === SWAY_TICKS ? farmer.heading : 0
  if (farmer.hurt ? (fields[player] || fields[0]).flashTicks & BLINK_MASK : !farmer.lives) {
    pose.look = 0
    hide(FARMER_SLOT + player)
    return
  }
  const scale = pose.scale
  const load = farmer.load
  const middle = columnOf(farmer.x >> FIXED_BITS, scale)
  const lean = load > 1 ? (LEANS[sway >> 2] - MAX_LEAN) * (scale < 0 ? -farmer.heading : farmer.heading) : 0
  let look = middle | (load << LOAD_SHIFT) | ((lean + MAX_LEAN) << LEAN_SHIFT)
  if (stoppedFor) {
    if (breakTicks & HOP_MASK && stoppedFor !== Break.End) look |= HOPS | SQUINTS
  } else {
    if (sway === SWAY_TICKS) look |= (1 + ((farmer.x >> STEP_SHIFT) & 1)) << LEGS_SHIFT
    if (farmer.nodTicks) look |= DIPS | SQUINTS
    else if (farmer.cheerTicks || farmer.hurt) look |= SQUINTS
  }
  if (look === pose.look) return
  pose.look = look

  let left = -boardHalf
  let right = boardHalf
  if (load) {
    const margin = baleHalf + MAX_LEAN
    left = min((((scale < 0 ? farmer.rightmost : farmer.leftmost) * scale) >> 8) - margin, left)
    right = max((((scale < 0 ? farmer.leftmost : farmer.rightmost) * scale) >> 8) + margin, right)
  }
  const top = BOARD_TOP - load * BALE_PITCH - (look & HOPS ? HOP_PIXELS : 0)
  pose.left = middle + left
  pose.top = top
  placeBox(FARMER_SLOT + player, middle + left, top, right - left, GROUND_Y - top)
}

function paintFarmer(x: number, y: number, slot: number): void {
  const player = slot - FARMER_SLOT
  const farmer = farmers[player]
  const pose = poses[player]
  const look = pose.look
  if (!look) return
  // In the other player's window this box may be out of date. Drawing where the farmer now is, and not in the
  // old box, keeps every pixel inside the box that is about to be sent.
  if (!(waitingSlots & (1 << slot))) {
    pose.shownLeft = pose.left
    pose.shownTop = pose.top
  }
  x += (look & 255) - pose.shownLeft
  y -= pose.shownTop
  if (look & HOPS) y -= HOP_PIXELS

  // The window of something that falls takes in only a part of this, and the rest is not worth a call.
  const bottom = pixels.height
  if (y + LEGS_TOP < bottom)
    drawSprite(STANDING_LEGS + ((look >> LEGS_SHIFT) & 3), x - FIGURE_HALF, y + LEGS_TOP)
  if (look & DIPS) y++
  if (y + FIGURE_TOP < bottom) {
    drawSprite(FIGURE + farmer.character, x - FIGURE_HALF, y + FIGURE_TOP)
    if (look & SQUINTS) drawSprite(SQUINT + farmer.character, x - FACE_HALF, y + FACE_TOP)
  }
  y += BOARD_TOP
  if (y < bottom) drawSprite(boardSprite + player, x - boardHalf, y)

  const load = (look >> LOAD_SHIFT) & 7
  if (!load) return
  const lean = ((look >> LEAN_SHIFT) & 7) - MAX_LEAN
  const scale = pose.scale
  const offsets = farmer.offsets
  const golds = farmer.golds
  x -= baleHalf
  for (let bale = 0; bale < load && y > 0; bale++) {
    y -= BALE_PITCH
    if (y >= bottom) continue
    const offset = (((offsets[bale] - OFFSET_BIAS) * scale) >> 8) + Math.idiv(lean * bale, 3)
    drawSprite(baleSprite + ((golds >> bale) & 1), x + offset, y)
  }
}
