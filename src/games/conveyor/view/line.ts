// The belts and the machine, which are part of the background, and the packages on them.
import { drawSprite, paintSprite } from "pocket-arcade"
import { BELT, FEEDER, MACHINE, PACKAGE, PIECES, SWITCH } from "../data/art"
import {
  BELT_LEFT,
  EVEN_START,
  FEEDER_LEFT,
  FEEDER_TOP,
  GROUND,
  LEFT_SIGN,
  MACHINE_LEFT,
  MACHINE_TOP,
  ODD_START,
  PACKAGE_HEIGHT,
  PITCHES,
  RIGHT_SIGN,
  RUN,
  SIGN_RISE,
  STAGGER,
  TEETER_REACH,
  TOSS_PATH,
} from "../data/layout"
import { beltOf, clock, distanceOn, firsts, OFF_BELT, topBelt, UNUSED } from "../rules/belts"
import { jamTicks, SPILL_TICKS, troubledBelt } from "../rules/jams"
import { Break, breakTicks, FALL_TICKS, fallen, fallenDistance, packedAt, stoppedFor } from "../rules/run"
import { mode, quota } from "../rules/tally"
import { BELT_LENGTH, HANDOVER_TICKS, MAX_BELTS, NO_BELT } from "../rules/constants"
import { workers } from "../rules/workers"

/** A belt's pictures are its treads' three places, and then the one that shows trouble. */
const TREAD_PLACES = 3
/** Each stage of wrapping has three pictures: level, tipping right and tipping left. */
const TILTS = 3
const LAST_WRAPPING = 4
const WOBBLE_MASK = 4
const STAMP_TICKS = 20
const SCATTER_TICKS = 10
/** A jam's lamp blinks twice as fast when it is this near to spilling. */
const LAST_CHANCE_TICKS = 180
/** A toss is shown in three places, each a pair of bytes in `TOSS_PATH`. Three more lead to the truck. */
export const TOSS_STEP_TICKS = HANDOVER_TICKS / 3

/** `(distance * PIXELS_PER_UNIT) >> SCALE_BITS` is a distance along a belt in pixels. */
const SCALE_BITS = 16
const PIXELS_PER_UNIT = (((RUN << SCALE_BITS) / BELT_LENGTH) | 0) + 1

/** The pixels from one belt up to the next. */
export let pitch = 0
// Indexed by belt.
const shownTreads = Buffer.alloc(MAX_BELTS)
/** Which of their three places the treads are in. */
const treadPlaces = Buffer.alloc(MAX_BELTS)
const packageLooks = Buffer.alloc(MAX_BELTS)
const packageTops = Buffer.alloc(MAX_BELTS)
/** Counts the chances that the treads have had to move. */
let treadTurn = 0
/** The belt that last showed trouble, until it has been painted without. */
let markedBelt = NO_BELT
let shownMachine = 0

export function paintBelts(): void {
  pitch = PITCHES[mode]
  markedBelt = NO_BELT
  shownMachine = 0
  shownTreads.fillAt(0, MAX_BELTS, 0)
  for (let belt = 0; belt <= topBelt; belt++) {
    packageLooks[belt] = PACKAGE + TILTS * wrapping(belt)
    packageTops[belt] = FEEDER_TOP - PACKAGE_HEIGHT - belt * pitch
    updateBelt(belt)
  }
}

/** Steps one belt's treads in every other frame that has time for it. */
export function moveTreads(): void {
  treadTurn = treadTurn > 2 * topBelt ? 0 : treadTurn + 1
  if (!(treadTurn & 1)) return
  const belt = treadTurn >> 1
  // They step once in the time that it takes to give every belt its turn, so no step is missed.
  const step = Math.idiv(clock, 2 * topBelt + 2) % TREAD_PLACES
  treadPlaces[belt] = belt & 1 ? TREAD_PLACES - 1 - step : step
  updateBelt(belt)
}

function updateBelt(belt: number): void {
  let look = treadPlaces[belt]
  if (belt === troubledBelt && (jamTicks >= 0 || jamTicks & 16)) look = TREAD_PLACES
  look += belt ? BELT : FEEDER
  if (shownTreads[belt] === look) return
  shownTreads[belt] = look
  paintSprite(
    look,
    belt & 1 ? BELT_LEFT : belt ? BELT_LEFT + STAGGER : FEEDER_LEFT,
    FEEDER_TOP - belt * pitch,
  )
}

export function updateMachinery(): void {
  const machine = clock - packedAt < STAMP_TICKS ? MACHINE + 1 : MACHINE
  if (machine !== shownMachine) paintSprite(machine, MACHINE_LEFT, MACHINE_TOP)
  shownMachine = machine
  if (markedBelt !== troubledBelt && markedBelt !== NO_BELT) updateBelt(markedBelt)
  markedBelt = troubledBelt
  if (troubledBelt !== NO_BELT) updateBelt(troubledBelt)
}

export function drawSwitch(): void {
  const lit = jamTicks & (jamTicks > SPILL_TICKS - LAST_CHANCE_TICKS ? 8 : 16)
  const y = FEEDER_TOP - SIGN_RISE - troubledBelt * pitch
  drawSprite(lit ? SWITCH + 1 : SWITCH, troubledBelt & 1 ? LEFT_SIGN : RIGHT_SIGN, y)
}

/** From 0, a bare vase on the feeder, to `LAST_WRAPPING` on the top belt. */
export function wrapping(belt: number): number {
  return Math.idiv(LAST_WRAPPING * belt + topBelt - 1, topBelt)
}

/** Draws every package in play. None has a number above the quota. */
export function drawPackages(): void {
  for (let id = 1; id <= quota; id++) {
    const belt = beltOf[id]
    const distance = belt < OFF_BELT ? distanceOn(belt, id) : BELT_LENGTH
    if (distance < BELT_LENGTH) {
      const along = (distance * PIXELS_PER_UNIT) >> SCALE_BITS
      drawSprite(packageLooks[belt], belt & 1 ? ODD_START - along : EVEN_START + along, packageTops[belt])
    } else if (belt !== UNUSED) drawEndingPackage(id)
  }
}

/** Draws a package that is at the end of its belt, in a worker's hands, or broken. */
function drawEndingPackage(id: number): void {
  const where = beltOf[id]
  const belt = where & (OFF_BELT - 1)
  const side = belt & 1
  let look = packageLooks[belt]
  let y = packageTops[belt]
  let along = RUN
  if (where === belt) {
    if (workers[side].teeteringBelt === belt && id === firsts[belt]) {
      along += TEETER_REACH
      if (!((clock - workers[side].teeteringSince) & WOBBLE_MASK)) look += 1 + side
    }
  } else if (id === fallen) {
    along = ((fallenDistance * PIXELS_PER_UNIT) >> SCALE_BITS) + TEETER_REACH
    if (stoppedFor === Break.Fall) {
      look += (breakTicks >> 2) % TILTS
      y += Math.idiv((GROUND - PACKAGE_HEIGHT - y) * breakTicks * breakTicks, FALL_TICKS * FALL_TICKS)
    } else {
      look = breakTicks < SCATTER_TICKS ? PIECES : PIECES + 1
      y = GROUND - PACKAGE_HEIGHT
    }
  } else {
    const step = Math.idiv(HANDOVER_TICKS - workers[side].busyTicks, TOSS_STEP_TICKS)
    const at = 2 * (belt === topBelt ? step + 3 : step)
    along += TOSS_PATH[at]
    y -= belt === topBelt ? TOSS_PATH[at + 1] : (TOSS_PATH[at + 1] * pitch) >> 3
  }
  drawSprite(look, side ? ODD_START - along : EVEN_START + along, y)
}
