// The belts, which are part of the background, and the packages on them.
import { drawSprite } from "../../../engine/canvas"
import { touch } from "../../../engine/regions"
import { hide, place } from "../../../engine/sprites"
import { BELT, FEEDER, MACHINE, PACKAGE, PIECES, SWITCH } from "../data/art"
import {
  BELT_HEIGHT,
  BELT_LEFT,
  BELT_WIDTH,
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
import { beltOf, clock, distanceOf, firsts, OFF_BELT, topBelt, UNUSED } from "../rules/belts"
import { jamTicks, SPILL_TICKS, troubledBelt } from "../rules/jams"
import { Break, breakTicks, FALL_TICKS, fallen, fallenDistance, packedAt, stoppedFor } from "../rules/run"
import { mode } from "../rules/tally"
import { BELT_LENGTH, HANDOVER_TICKS, MAX_BELTS, NO_BELT } from "../rules/constants"
import { workers } from "../rules/workers"
import { Slot } from "./slots"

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

/** The pixels from one belt up to the next. */
export let pitch = 0
const shownTreads = Buffer.alloc(MAX_BELTS)

export function drawBelts(): void {
  pitch = PITCHES[mode]
  shownTreads.fillAt(0, MAX_BELTS, 0)
  for (let belt = 0; belt <= topBelt; belt++) updateBelt(belt)
}

/** The treads step once in the time that it takes to give every belt its turn, so no step is missed. */
export function updateBelt(belt: number): void {
  const step = Math.idiv(clock, 2 * topBelt + 2) % TREAD_PLACES
  let look = belt & 1 ? TREAD_PLACES - 1 - step : step
  if (belt === troubledBelt && (jamTicks >= 0 || jamTicks & 16)) look = TREAD_PLACES
  look += belt ? BELT : FEEDER
  if (shownTreads[belt] === look) return
  shownTreads[belt] = look
  const x = belt & 1 ? BELT_LEFT : belt ? BELT_LEFT + STAGGER : FEEDER_LEFT
  const y = FEEDER_TOP - belt * pitch
  drawSprite(look, x, y)
  touch(x, y, belt ? BELT_WIDTH : BELT_LEFT + STAGGER + BELT_WIDTH - FEEDER_LEFT, BELT_HEIGHT)
}

export function placeMachinery(): void {
  place(Slot.Machine, clock - packedAt < STAMP_TICKS ? MACHINE + 1 : MACHINE, MACHINE_LEFT, MACHINE_TOP)
  if (troubledBelt === NO_BELT) hide(Slot.Switch)
  else {
    const lit = jamTicks & (jamTicks > SPILL_TICKS - LAST_CHANCE_TICKS ? 8 : 16)
    const y = FEEDER_TOP - SIGN_RISE - troubledBelt * pitch
    place(Slot.Switch, lit ? SWITCH + 1 : SWITCH, troubledBelt & 1 ? LEFT_SIGN : RIGHT_SIGN, y)
  }
}

/** From 0, a bare vase on the feeder, to `LAST_WRAPPING` on the top belt. */
export function wrapping(belt: number): number {
  return Math.idiv(LAST_WRAPPING * belt + topBelt - 1, topBelt)
}

export function placePackage(id: number): void {
  const where = beltOf[id]
  if (where === UNUSED) {
    hide(Slot.BeforePackages + id)
    return
  }
  const belt = where & (OFF_BELT - 1)
  const side = belt & 1
  let look = PACKAGE + TILTS * wrapping(belt)
  let y = FEEDER_TOP - PACKAGE_HEIGHT - belt * pitch
  let along = RUN
  if (where === belt) {
    const distance = distanceOf(id)
    if (distance < BELT_LENGTH) along = Math.idiv(distance * RUN, BELT_LENGTH)
    else if (workers[side].teeteringBelt === belt && id === firsts[belt]) {
      along += TEETER_REACH
      if (!((clock - workers[side].teeteringSince) & WOBBLE_MASK)) look += 1 + side
    }
  } else if (id === fallen) {
    along = Math.idiv(fallenDistance * RUN, BELT_LENGTH) + TEETER_REACH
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
  place(Slot.BeforePackages + id, look, side ? ODD_START - along : EVEN_START + along, y)
}
