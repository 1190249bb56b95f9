// Decides what falls, where and when. It keeps the drops fair by walking an imagined farmer through them: the
// slowest of the cast, who catches each bale, steps aside from each hazard, and unloads after each batch. No
// drop comes before that farmer could be ready for it. It never looks at where the real ones are, so both
// halves of Versus get the same drops from the same seed.
//
// Rush and Versus are contests, dealt so that every seed offers about the same points: the deck is gone through
// evenly, timers come at fixed times, and each batch ends in a golden bale that only a quick player reaches.
import { clamp, max, min, ONE, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { SLOWEST_SPEEDS, SPEED_TO_FIXED } from "../data/characters"
import {
  BATCHES,
  CONTEST_ROW,
  DECK_SIZE,
  DECK_STARTS,
  DECKS,
  FALL_SPEEDS,
  FALL_TO_FIXED,
  RISES_FIXED,
  SLACK_TICKS,
} from "../data/levels"
import {
  BALE_HEIGHT_FIXED,
  HAZARD_CLEARANCE,
  BOARD_Y_FIXED,
  FIRST_DROP_X,
  HANG_TICKS,
  HANG_Y_FIXED,
  Kind,
  MAX_FALL_SPEED_FIXED,
  MAX_X,
  MIDDLE_X,
  MIN_X,
  REACTION_TICKS,
} from "./constants"

// A drop is one integer: its kind, its x, and the ticks from the drop before it.
export const KIND_MASK = 15
export const DROP_X_SHIFT = 4
export const DROP_GAP_SHIFT = 12

const RISE_EVERY_TICKS = 4 * TICKS_PER_SECOND
const MIN_SLACK_TICKS = 9
const MIN_GAP_TICKS = 24
/** A hazard falls within this of the imagined farmer. */
const HAZARD_SPREAD = 32
/** A golden bale falls within this of the lane's far end, just when it is time to unload. */
const GOLD_SPREAD = 14
const GOLD_ONE_BATCH_IN = 3
/** In a contest, a batch's last bale falls within this of the middle, and the golden one at either end. */
const LAST_BALE_SPREAD = 4
const CONTEST_GOLD_SLACK_TICKS = 8
/** The way back to the basket is planned from this far past the last bale. The far end is about 55 past it. */
const CONTEST_RETURN_ALLOWANCE = 45
/** Shares no factor with `DECK_SIZE`, and spreads each kind's cards far apart. */
const CARD_STRIDE = 13
const FIRST_TIMER_TICKS = 30 * TICKS_PER_SECOND
const TIMER_EVERY_TICKS = 50 * TICKS_PER_SECOND
const WIDE_ONE_DROP_IN = 12
/** While a partner is out, one item in this many is a slow-fall, and the rest are revivals. */
const SLOW_ONE_RESCUE_IN = 3
const RESCUE_ONE_DROP_IN = 2

/** The stretch that one player looks after, and the imagined farmer in it. */
class Lane {
  left: number
  right: number
  x: number
  load = 0
  /** Ticks since the last drop here; below zero while the farmer is away at the basket. */
  idle = 0
  hayDue = true

  constructor(left: number, right: number) {
    this.left = left
    this.right = right
    this.x = (left + right) >> 1
  }
}

export class Dealer {
  seed = 0
  /** The row of data/levels.ts. */
  row = 0
  lanes: Lane[] = []
  /** The sum of the gaps so far, in ticks. */
  planned = 0
  /** The speed of everything in the air, in fixed point a tick. */
  fallSpeed = 0
  /** In a contest: the place in the deck, and the value of `planned` at which a timer is due. */
  card = 0
  timerAt = FIRST_TIMER_TICKS
  next = 0
  afterNext = 0
}

export function addLane(dealer: Dealer, left: number, right: number): void {
  dealer.lanes.push(new Lane(left, right))
}

/** `out` is the number of the lane whose player is out, or -1. */
export function startDealing(dealer: Dealer, row: number, seed: number, out: number): void {
  dealer.row = row
  dealer.seed = seed
  dealer.planned = 0
  dealer.card = seed % DECK_SIZE
  deal(dealer, out)
  deal(dealer, out)
}

/** An integer from 0 to `count - 1`. The engine's generator would be shared by the halves of Versus. */
function roll(dealer: Dealer, count: number): number {
  const seed = (Math.imul(dealer.seed, 1664525) + 12345) | 0
  dealer.seed = seed
  return ((seed >>> 17) * count) >> 15
}

/** Moves the imagined farmer to `x`, and returns the ticks that it takes. */
function walk(lane: Lane, x: number): number {
  const distance = Math.abs(x - lane.x)
  lane.x = x
  return Math.idiv(distance * (ONE / SPEED_TO_FIXED), SLOWEST_SPEEDS[lane.load])
}

function pickKind(dealer: Dealer, lane: Lane, out: number): Kind {
  if (lane.load >= BATCHES[dealer.row]) return Kind.Gold
  if (lane.hayDue) return Kind.Hay
  if (out >= 0) {
    if (!roll(dealer, RESCUE_ONE_DROP_IN)) return roll(dealer, SLOW_ONE_RESCUE_IN) ? Kind.Revival : Kind.Slow
  } else if (dealer.lanes[1] && !roll(dealer, WIDE_ONE_DROP_IN)) return Kind.Wide
  const deck = DECK_STARTS[dealer.row]
  if (dealer.row !== CONTEST_ROW) return DECKS[deck + roll(dealer, DECK_SIZE)]
  if (dealer.planned >= dealer.timerAt) {
    dealer.timerAt += TIMER_EVERY_TICKS
    return Kind.Timer
  }
  dealer.card = (dealer.card + CARD_STRIDE) % DECK_SIZE
  return DECKS[deck + dealer.card]
}

/** Moves `afterNext` up to `next`, and plans the drop that follows it. */
export function deal(dealer: Dealer, out: number): void {
  const lanes = dealer.lanes
  const side = out >= 0 ? 1 - out : lanes[1] && lanes[1].idle > lanes[0].idle ? 1 : 0
  const lane = lanes[side]
  const other = lanes[1 - side]
  const row = dealer.row
  const isContest = row === CONTEST_ROW
  const rise = RISES_FIXED[row]
  const rises = rise ? Math.idiv(dealer.planned, RISE_EVERY_TICKS) : 0
  const fallSpeed = min(FALL_SPEEDS[row] * FALL_TO_FIXED + rises * rise, MAX_FALL_SPEED_FIXED)
  const kind = pickKind(dealer, lane, out)

  // Each bale on the stack brings the next catch forward.
  let gap = max(SLACK_TICKS[row] - rises, MIN_SLACK_TICKS) + Math.idiv(BALE_HEIGHT_FIXED, fallSpeed)
  const from = lane.x
  let x = MIDDLE_X
  if (kind === Kind.Wide) gap += max(walk(lane, x) - lane.idle, walk(other, x) - other.idle)
  else if (kind === Kind.Gold && isContest) {
    // There is just time to fetch it, and only a part of the longer and slower way back is allowed for.
    x = roll(dealer, 2) ? lane.left : lane.right
    gap = walk(lane, x) + CONTEST_GOLD_SLACK_TICKS
    lane.x = from + CONTEST_RETURN_ALLOWANCE
  } else if (kind === Kind.Gold) {
    // There is time to fetch it, but none is added for the longer and slower way back.
    x = lane.right - roll(dealer, GOLD_SPREAD)
    gap += walk(lane, x) - lane.idle
    lane.x = from
  } else if (kind >= Kind.Mud) {
    const left = side ? MIDDLE_X + HAZARD_CLEARANCE : FIRST_DROP_X
    const right = other && !side ? MIDDLE_X - HAZARD_CLEARANCE : MAX_X
    x = clamp(from - HAZARD_SPREAD + roll(dealer, 2 * HAZARD_SPREAD), left, right)
    const keepsLeft = x + HAZARD_CLEARANCE > MAX_X || (from < x && x - HAZARD_CLEARANCE >= MIN_X)
    gap +=
      walk(lane, keepsLeft ? min(from, x - HAZARD_CLEARANCE) : max(from, x + HAZARD_CLEARANCE)) - lane.idle
  } else {
    // No farther than the farmer can walk between noticing it and its landing.
    const fall = BOARD_Y_FIXED - HANG_Y_FIXED - lane.load * BALE_HEIGHT_FIXED
    const ticks = HANG_TICKS - REACTION_TICKS - MIN_SLACK_TICKS + Math.idiv(fall, fallSpeed)
    const range = Math.idiv(ticks * SLOWEST_SPEEDS[lane.load], ONE / SPEED_TO_FIXED)
    if (isContest && kind === Kind.Hay && lane.load === BATCHES[row] - 1) {
      x += roll(dealer, 2 * LAST_BALE_SPREAD) - LAST_BALE_SPREAD
      x = clamp(x, from - range, from + range)
    } else {
      const left = max(lane.left, from - range)
      x = left + roll(dealer, min(lane.right, from + range) - left + 1)
    }
    gap += walk(lane, x) - lane.idle
    if (kind === Kind.Hay) lane.load++
  }
  gap = max(gap, MIN_GAP_TICKS)
  if (other) other.idle = kind === Kind.Wide ? 0 : other.idle + gap
  lane.idle = 0
  lane.hayDue = kind !== Kind.Hay
  if (lane.load >= BATCHES[row] && (kind === Kind.Gold || (!isContest && roll(dealer, GOLD_ONE_BATCH_IN)))) {
    lane.idle -= walk(lane, MIN_X)
    lane.load = 0
    lane.idle -= walk(lane, lane.left)
  }

  dealer.planned += gap
  dealer.fallSpeed = fallSpeed
  dealer.next = dealer.afterNext
  dealer.afterNext = kind | (x << DROP_X_SHIFT) | (gap << DROP_GAP_SHIFT)
}

/** A wide bale needs two, so once a player is out, one that is waiting falls as a revival. */
export function withdrawWideBales(dealer: Dealer): void {
  if ((dealer.next & KIND_MASK) === Kind.Wide) dealer.next += Kind.Revival - Kind.Wide
  if ((dealer.afterNext & KIND_MASK) === Kind.Wide) dealer.afterNext += Kind.Revival - Kind.Wide
}
