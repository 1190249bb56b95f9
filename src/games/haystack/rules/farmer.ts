// A farmer, the board, and the stack on it.
import { clamp, emit, FIXED_BITS, max, min, ONE } from "pocket-arcade/rules"
import { LOADS, SPEED_TO_FIXED, SPEEDS } from "../data/characters"
import {
  Action,
  BALE_HEIGHT_FIXED,
  BALE_WIDTH,
  BOARD_REACH,
  BOARD_Y_FIXED,
  Event,
  GOLD_POINTS,
  Kind,
  LIVES,
  MAX_LOAD,
  MAX_X,
  MIN_X,
  UNLOAD_X,
} from "./constants"

const MUD_PERCENT = 80
const BOOTS_PERCENT = 120
/** How long the stack takes to settle after a walk. */
export const SWAY_TICKS = 24
const NOD_TICKS = 8
export const CHEER_TICKS = 32
/** Keeps a bale's offset within a byte. */
export const OFFSET_BIAS = 128

export class Farmer {
  character: number
  /** In fixed point. */
  x: number
  lives = LIVES
  score = 0
  /** The extra points for unloading a full stack with a golden bale on top. */
  crownBonus = 0
  /** Whether it is this farmer's lost life that the field has stopped for. */
  hurt = false
  /** In fixed point a tick, with the load and the footing. */
  speed = 0
  /** `Kind.Mud`, `Kind.Boots` or 0. */
  footing = 0
  footingTicks = 0

  load = 0
  /** From the bottom up, each bale's x less the board's, plus `OFFSET_BIAS`. */
  offsets = Buffer.alloc(MAX_LOAD)
  /** A bit for each bale that is golden. */
  golds = 0
  /** The least and the greatest offset. */
  leftmost = 0
  rightmost = 0
  /** The catching surface: its y, its offset, and how near to that a thing must fall. */
  surface = 0
  topOffset = 0
  reach = 0

  // For the view, which keeps no clocks of its own.
  heading = 0
  swayTicks = 0
  nodTicks = 0
  cheerTicks = 0
  lastPoints = 0

  constructor(character: number, x: number) {
    this.character = character
    this.x = x * ONE
  }
}

export function setSpeed(farmer: Farmer): void {
  const footing = farmer.footing
  const percent = footing === Kind.Mud ? MUD_PERCENT : footing ? BOOTS_PERCENT : 100
  farmer.speed = Math.idiv(SPEEDS[farmer.character * LOADS + farmer.load] * SPEED_TO_FIXED * percent, 100)
}

export function emptyBoard(farmer: Farmer): void {
  farmer.load = farmer.golds = farmer.leftmost = farmer.rightmost = farmer.topOffset = 0
  farmer.surface = BOARD_Y_FIXED
  farmer.reach = BOARD_REACH
  setSpeed(farmer)
}

/** The bale stays where it landed, at `x`. */
export function stackBale(farmer: Farmer, kind: Kind, x: number): void {
  const offset = x - (farmer.x >> FIXED_BITS)
  const load = farmer.load
  emit(kind ? Event.Caught + kind : Event.Stacked + load)
  farmer.offsets[load] = offset + OFFSET_BIAS
  farmer.golds |= kind << load
  farmer.load = load + 1
  farmer.leftmost = min(farmer.leftmost, offset)
  farmer.rightmost = max(farmer.rightmost, offset)
  farmer.topOffset = offset
  farmer.surface -= BALE_HEIGHT_FIXED
  farmer.reach = BALE_WIDTH
  farmer.nodTicks = NOD_TICKS
  setSpeed(farmer)
}

/** Whether a farmer's score or lives have changed since the run last added them up. */
let tallyChanged = false

export function takeTallyChange(): boolean {
  if (!tallyChanged) return false
  tallyChanged = false
  return true
}

export function setLives(farmer: Farmer, lives: number): void {
  farmer.lives = lives
  tallyChanged = true
}

export function award(farmer: Farmer, points: number): void {
  farmer.score += points
  tallyChanged = true
  farmer.lastPoints = points
  farmer.cheerTicks = CHEER_TICKS
}

/** One tick. Here the actions are the first player's, and `Left` is towards the basket. */
export function moveFarmer(farmer: Farmer, held: number, pressed: number): void {
  if (farmer.footing && !--farmer.footingTicks) {
    farmer.footing = 0
    setSpeed(farmer)
    emit(Event.WornOff)
  }
  const nodTicks = farmer.nodTicks
  if (nodTicks) farmer.nodTicks = nodTicks - 1
  const cheerTicks = farmer.cheerTicks
  if (cheerTicks) farmer.cheerTicks = cheerTicks - 1

  const heading = ((held & Action.Right) >> 1) - (held & Action.Left)
  const from = farmer.x
  const x = heading ? clamp(from + heading * farmer.speed, MIN_X * ONE, MAX_X * ONE) : from
  if (x !== from) {
    farmer.x = x
    farmer.heading = heading
    farmer.swayTicks = SWAY_TICKS
  } else if (farmer.swayTicks) farmer.swayTicks--

  if (!((held | pressed) & (Action.Unload | Action.Push2)) || !farmer.load) return
  const pushing = held & Action.Push2 && heading < 0 && x === MIN_X * ONE
  if (pushing || (held & Action.Unload && x <= UNLOAD_X * ONE)) {
    let points = farmer.load
    if (farmer.golds >> (MAX_LOAD - 1)) points += farmer.crownBonus
    for (let golds = farmer.golds; golds; golds >>= 1) points += (golds & 1) * (GOLD_POINTS - 1)
    award(farmer, points)
    emptyBoard(farmer)
    emit(Event.Unloaded)
  } else if (pressed & Action.Unload) emit(Event.TooFar)
}
