// A farmer, the board and the stack are one slot, since each slot that moves costs a window.
import { drawSprite, pixels } from "../../../engine/canvas"
import { FIXED_BITS } from "../../../engine/fixed"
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
  LEGS_TOP,
  SMALL_BALE,
  SMALL_BALE_HALF,
  SMALL_BOARD,
  SMALL_BOARD_HALF,
  SQUINT,
  STANDING_LEGS,
  THING,
} from "../data/art"
import { GROUND_Y } from "../data/layout"
import { Farmer, OFFSET_BIAS, SWAY_TICKS } from "../rules/farmer"
import { Break, breakTicks, farmers, fields, stoppedFor } from "../rules/run"
import { columnOf, FARMER_SLOT, scaleOf } from "./seats"

/** By `swayTicks >> 2`, plus `MAX_LEAN`: the top of the stack trails behind a walk, and swings when it ends. */
const LEANS = hex`02 02 01 03 04 03 00`
const MAX_LEAN = 2
const BLINK_MASK = 8
const HOP_MASK = 8
const HOP_PIXELS = 3
/** The legs change over every eight units. */
const STEP_SHIFT = FIXED_BITS + 3

class Pose {
  scale: number
  /** All that the picture depends on, as one integer; 0 while it is hidden. */
  key = 0
  /** The walk and the load, whose changes cannot wait. */
  news = 0
  middle = 0
  load = 0
  lean = 0
  legs = 0
  squints = 0
  /** How far the knees bend under a catch, and how high the feet are off the ground. */
  dip = 0
  hop = 0
  // The box's corner as last placed, and as it stands on the glass.
  left = 0
  top = 0
  shownLeft = 0
  shownTop = 0

  constructor(scale: number) {
    this.scale = scale
  }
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

function newsOf(farmer: Farmer): number {
  return 4 * farmer.load + (farmer.swayTicks === SWAY_TICKS ? farmer.heading : 0)
}

/** A frame has time for one farmer, so two take turns. One who starts, stops, catches or unloads goes first. */
export function placeEitherFarmer(): void {
  const other = 1 - lastPlaced
  if (newsOf(farmers[lastPlaced]) === poses[lastPlaced].news || newsOf(farmers[other]) !== poses[other].news)
    lastPlaced = other
  poses[lastPlaced].news = newsOf(farmers[lastPlaced])
  placeFarmer(lastPlaced)
}

export function placeFarmer(player: number): void {
  const farmer = farmers[player]
  const pose = poses[player]
  if (farmer.hurt ? (fields[player] || fields[0]).flashTicks & BLINK_MASK : !farmer.lives) {
    pose.key = 0
    hide(FARMER_SLOT + player)
    return
  }
  const scale = pose.scale
  const load = farmer.load
  const sway = farmer.swayTicks
  const middle = columnOf(farmer.x >> FIXED_BITS, scale)
  const lean = load > 1 ? (LEANS[sway >> 2] - MAX_LEAN) * (scale < 0 ? -farmer.heading : farmer.heading) : 0
  const legs = sway === SWAY_TICKS && !stoppedFor ? 1 + ((farmer.x >> STEP_SHIFT) & 1) : 0
  const dip = farmer.nodTicks ? 1 : 0
  const squints = dip || farmer.cheerTicks || farmer.hurt ? 1 : 0
  const hop = breakTicks & HOP_MASK && stoppedFor !== Break.End ? HOP_PIXELS : 0
  const key =
    middle | (load << 8) | ((lean + MAX_LEAN) << 11) | (legs << 14) | ((dip + squints) << 16) | (hop << 18)
  if (key === pose.key) return
  pose.key = key
  pose.middle = middle
  pose.load = load
  pose.lean = lean
  pose.legs = STANDING_LEGS + legs
  pose.squints = squints
  pose.dip = dip
  pose.hop = hop

  let left = ((scale < 0 ? farmer.rightmost : farmer.leftmost) * scale) >> 8
  let right = ((scale < 0 ? farmer.leftmost : farmer.rightmost) * scale) >> 8
  left = Math.min(left - baleHalf - MAX_LEAN, -boardHalf)
  right = Math.max(right + baleHalf + MAX_LEAN, boardHalf)
  const top = BOARD_TOP - load * BALE_PITCH - hop
  pose.left = middle + left
  pose.top = top
  placeBox(FARMER_SLOT + player, middle + left, top, right - left, GROUND_Y - top)
}

function paintFarmer(x: number, y: number, slot: number): void {
  const player = slot - FARMER_SLOT
  const farmer = farmers[player]
  const pose = poses[player]
  if (!pose.key) return
  // In the other player's window this box may be out of date. Drawing where the farmer now is, and not in the
  // old box, keeps every pixel inside the box that is about to be sent.
  if (!(waitingSlots & (1 << slot))) {
    pose.shownLeft = pose.left
    pose.shownTop = pose.top
  }
  x += pose.middle - pose.shownLeft
  y -= pose.shownTop + pose.hop
  // The window of something that falls takes in only a part of this, and the rest is not worth a call.
  const bottom = pixels.height
  if (y + LEGS_TOP < bottom) drawSprite(pose.legs, x - FIGURE_HALF, y + LEGS_TOP)
  y += pose.dip
  if (y + FIGURE_TOP < bottom) {
    drawSprite(FIGURE + farmer.character, x - FIGURE_HALF, y + FIGURE_TOP)
    if (pose.squints) drawSprite(SQUINT + farmer.character, x - FACE_HALF, y + FACE_TOP)
  }
  y += BOARD_TOP
  if (y < bottom) drawSprite(boardSprite + player, x - boardHalf, y)
  x -= baleHalf
  const load = pose.load
  for (let bale = 0; bale < load && y > 0; bale++) {
    y -= BALE_PITCH
    if (y >= bottom) continue
    const offset = (((farmer.offsets[bale] - OFFSET_BIAS) * pose.scale) >> 8) + Math.idiv(pose.lean * bale, 3)
    drawSprite(baleSprite + ((farmer.golds >> bale) & 1), x + offset, y)
  }
}
