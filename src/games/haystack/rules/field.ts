// A field: its clock, its one or two farmers, and what falls on them. Versus has two fields.
import { emit, FIXED_BITS, max, min, ONE, Pool, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { BOOTS_SECONDS, MUD_SECONDS } from "../data/characters"
import { deal, Dealer, DROP_GAP_SHIFT, DROP_X_SHIFT, KIND_MASK, withdrawWideBales } from "./dealer"
import { award, emptyBoard, Farmer, setLives, setSpeed, stackBale } from "./farmer"
import {
  BOARD_WIDTH,
  Event,
  GRIP_FIXED,
  GROUND_Y_FIXED,
  HANG_TICKS,
  HANG_Y_FIXED,
  Kind,
  LIVES,
  MAX_LOAD,
  MAX_THINGS,
  MIDDLE_X,
  WIDE_POINTS,
  WIDE_WIDTH,
} from "./constants"

export const FLASH_TICKS = 1.5 * TICKS_PER_SECOND
/** Before the first drop of a level or a life: time to take a full stack to the basket from anywhere. */
const BREATHER_TICKS = 90
const TIMER_TICKS = 10 * TICKS_PER_SECOND
/** The clock has two digits. */
const MAX_CLOCK_TICKS = 99 * TICKS_PER_SECOND
const WARNING_TICKS = 5 * TICKS_PER_SECOND
const SLOW_TICKS = 8 * TICKS_PER_SECOND
/** Under slow-fall, the drops' time passes at this rate. */
const SLOW_PACE_FIXED = 0.625 * ONE
export const PUFF_TICKS = 16
const WIDE_REACH = (WIDE_WIDTH + BOARD_WIDTH) / 2

export class Thing {
  /** In fixed point. Less than `HANG_Y_FIXED` stands for the time that it has yet to hang there. */
  y = 0
  x = 0
  kind = Kind.Hay
  /** The field's `ticks` when it came into view. */
  shownAt = 0
  id: number

  constructor(id: number) {
    this.id = id
  }
}

// The VM searches an object's fields in order, and a missing one costs most, so each tick's come first.
export class Field {
  /** Ticks played in this level, and ticks left. */
  ticks = 0
  clock = 0
  /** Until the next drop, in fixed-point ticks. */
  wait = 0
  flashTicks = 0
  /** Out of time or out of farmers. */
  finished = false
  things = new Pool(MAX_THINGS, (id) => new Thing(id))
  dealer = new Dealer()
  first: Farmer = undefined
  /** The second farmer, in Co-op only. */
  second: Farmer = undefined
  slowTicks = 0
  /** The dust where something last burst. */
  puffTicks = 0
  puffX = 0
  puffY = 0
}

/** The number of the player who is out of a Co-op game, or -1. */
export function whoIsOut(field: Field): number {
  return !field.second ? -1 : !field.first.lives ? 0 : field.second.lives ? -1 : 1
}

export function clearSky(field: Field): void {
  field.things.count = field.puffTicks = 0
  field.wait = BREATHER_TICKS * ONE
}

/** One tick of the flash that follows a lost life. */
export function flash(field: Field): void {
  if (--field.flashTicks) return
  clearSky(field)
  field.first.hurt = false
  if (field.second) field.second.hurt = false
  field.finished = !field.first.lives && !(field.second && field.second.lives)
}

/** One tick of the clock and of all that falls. Returns whether anything landed. */
export function stepField(field: Field): boolean {
  let busy = false
  if (!field.ticks++) emit(Event.FirstTick)
  if (field.puffTicks) field.puffTicks--
  let pace = ONE
  let fall = field.dealer.fallSpeed
  if (field.slowTicks) {
    field.slowTicks--
    pace = SLOW_PACE_FIXED
    fall = (fall * pace) >> FIXED_BITS
  }
  const things = field.things
  const items = things.items
  const second = field.second
  let highest = field.first.surface
  let lowest = highest
  if (second) {
    if (second.surface < highest) highest = second.surface
    else lowest = second.surface
  }
  lowest += GRIP_FIXED
  for (let index = things.count - 1; index >= 0; index--) {
    const thing = items[index]
    const y = thing.y + fall
    thing.y = y
    // Calls are slow, and most things are nowhere near a catching surface.
    if (y < highest || (y > lowest && y < GROUND_Y_FIXED)) continue
    if (land(field, thing)) {
      things.release(index)
      busy = true
    }
    if (field.flashTicks) return true
  }
  field.wait -= pace
  const clock = --field.clock
  if (!clock) {
    field.finished = true
    clearSky(field)
  } else if (clock <= WARNING_TICKS && !(clock % TICKS_PER_SECOND)) emit(Event.ClockWarning)
  return busy
}

/** Makes the drop that is due, and returns whether it did. With the sky full, it waits for a place. */
export function drop(field: Field): boolean {
  if (field.things.count === MAX_THINGS || field.flashTicks) return false
  const thing = field.things.take()
  const dealer = field.dealer
  thing.kind = dealer.next & KIND_MASK
  thing.x = (dealer.next >> DROP_X_SHIFT) & 255
  thing.shownAt = field.ticks
  deal(dealer, whoIsOut(field))
  thing.y = HANG_Y_FIXED - HANG_TICKS * dealer.fallSpeed
  field.wait = (dealer.next >> DROP_GAP_SHIFT) * ONE
  return true
}

/** Lets a thing meet a board or the ground, and returns whether it is gone. */
function land(field: Field, thing: Thing): boolean {
  const second = field.second
  const owner = second && thing.x >= MIDDLE_X ? second : field.first
  if (thing.y >= GROUND_Y_FIXED) {
    thing.y = GROUND_Y_FIXED
    if (thing.kind === Kind.Hay && owner.lives) {
      // The bale lies where it fell until play resumes.
      emit(Event.Missed)
      loseLife(field, owner)
      return false
    }
    emit(Event.Splat)
    puff(field, thing)
    return true
  }
  if (thing.kind === Kind.Wide) {
    if (!isUnder(field.first, thing) || !isUnder(second, thing)) return false
    emit(Event.Caught + Kind.Wide)
    award(field.first, WIDE_POINTS)
    puff(field, thing)
    return true
  }
  return (
    tryCatch(field, owner, thing) ||
    (!!second && tryCatch(field, owner === second ? field.first : second, thing))
  )
}

function isUnder(farmer: Farmer, wide: Thing): boolean {
  return Math.abs(wide.x - (farmer.x >> FIXED_BITS)) < WIDE_REACH
}

function tryCatch(field: Field, farmer: Farmer, thing: Thing): boolean {
  const depth = thing.y - farmer.surface
  if (depth < 0 || depth > GRIP_FIXED || !farmer.lives) return false
  if (Math.abs(thing.x - (farmer.x >> FIXED_BITS) - farmer.topOffset) >= farmer.reach) return false
  const kind = thing.kind
  if (kind <= Kind.Gold) {
    if (farmer.load === MAX_LOAD) return false
    stackBale(farmer, kind, thing.x)
    return true
  }
  emit(Event.Caught + kind)
  puff(field, thing)
  if (kind === Kind.Heart) setLives(farmer, min(farmer.lives + 1, LIVES))
  else if (kind === Kind.Timer) field.clock = min(field.clock + TIMER_TICKS, MAX_CLOCK_TICKS)
  else if (kind === Kind.Slow) field.slowTicks = SLOW_TICKS
  else if (kind === Kind.Revival) {
    const partner = farmer === field.first ? field.second : field.first
    setLives(partner, max(partner.lives, 1))
  } else if (kind >= Kind.Bucket) {
    emptyBoard(farmer)
    if (kind === Kind.Bucket) loseLife(field, farmer)
  } else {
    farmer.footing = kind
    farmer.footingTicks =
      (kind === Kind.Mud ? MUD_SECONDS : BOOTS_SECONDS)[farmer.character] * TICKS_PER_SECOND
    setSpeed(farmer)
  }
  return true
}

function puff(field: Field, thing: Thing): void {
  field.puffTicks = PUFF_TICKS
  field.puffX = thing.x
  field.puffY = thing.y
}

function loseLife(field: Field, farmer: Farmer): void {
  farmer.hurt = true
  field.flashTicks = FLASH_TICKS
  setLives(farmer, farmer.lives - 1)
  if (farmer.lives) return
  farmer.footing = farmer.footingTicks = farmer.cheerTicks = 0
  emptyBoard(farmer)
  withdrawWideBales(field.dealer)
}
