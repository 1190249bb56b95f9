import { sheet } from "../../../engine/canvas"
import { SPRITE_ENTRY_BYTES } from "../../../engine/formats"
import { WIDTH } from "../../../engine/panel"
import { drawScene } from "../../../engine/scene"
import { clearScreen } from "../../../engine/screen"
import { hide, place } from "../../../engine/sprites"
import { CLOUDS_SCENE, FARM_SCENE, HARVEST_SCENE, MODE_SCENES, PUFF, SMALL_BALE, THING } from "../data/art"
import { NIGHT, SKIES } from "../data/farm"
import { FIELD_TOP, Y_SHIFT } from "../data/layout"
import { PUFF_TICKS } from "../rules/field"
import { Break, breakTicks, farmers, fields, level, mode, stoppedFor } from "../rules/run"
import { HANG_Y_FIXED, Kind, MAX_THINGS } from "../rules/constants"
import { placeEitherFarmer, placeFarmer, resetFarmers } from "./farmers"
import { resetPanel, showClock, showLives, showNext, showScore } from "./panel"
import { columnOf, FARMER_SLOT, PUFF_SLOT, scaleOf, THING_SLOT } from "./seats"
import { placeBadges, placeBanner, placePoints, resetSigns } from "./signs"

/** What changes seldom is looked at in turns, one of these a frame, for each player in turn. */
const TURNS = 7
/** A thing that hangs from the beam trembles about every eight ticks, in one-player games, which have the time. */
const TREMBLE_SHIFT = 11
const FIREWORKS = 3

/** For each field, a bit for each thing that has been placed. */
const placed = Buffer.alloc(2)
let turn = 0

export function drawAll(): void {
  const harvest = stoppedFor === Break.Harvest
  clearScreen(harvest ? NIGHT : SKIES[((level - 1) >> 1) % SKIES.length], 3 << FARMER_SLOT)
  drawScene(harvest ? HARVEST_SCENE : CLOUDS_SCENE)
  drawScene(FARM_SCENE)
  drawScene(MODE_SCENES[mode])
  placed[0] = placed[1] = 0
  resetFarmers()
  resetSigns()
  resetPanel()
  for (let count = 0; count < farmers.length * TURNS; count++) takeTurn()
  for (let side = 0; side < fields.length; side++) placeThings(side)
  for (let player = 0; player < farmers.length; player++) placeFarmer(player)
}

export function draw(): void {
  if (farmers[1]) {
    placeEitherFarmer()
    // With twice as much in the air, it moves on every other frame.
    if (fields[turn & 1]) placeThings(turn & 1)
  } else {
    placeFarmer(0)
    placeThings(0)
  }
  takeTurn()
}

function takeTurn(): void {
  turn = (turn + 1) % (2 * TURNS)
  const player = farmers[1] ? turn & 1 : 0
  const item = turn % TURNS
  if (item === 0) showScore(player)
  else if (item === 1) showNext(player)
  else if (item === 2) placePoints(player)
  else if (item === 3) showClock(player)
  else if (item === 4) showLives(player)
  else if (item === 5) placeBadges(player)
  else placeBanner(player)
}

/** Places a field's things, each in its own slot, and hides those that have gone. */
function placeThings(side: number): void {
  if (stoppedFor === Break.Harvest) {
    placeFireworks()
    return
  }
  const field = fields[side]
  const things = field.things
  const scale = scaleOf(side)
  const firstSlot = THING_SLOT + side * MAX_THINGS
  let live = 0
  for (let index = things.count - 1; index >= 0; index--) {
    const thing = things.items[index]
    const sprite = (thing.kind <= Kind.Gold && fields[1] ? SMALL_BALE : THING) + thing.kind
    const entry = sprite * SPRITE_ENTRY_BYTES
    let x = columnOf(thing.x, scale) - (sheet[entry] >> 1)
    let y = thing.y
    if (y < HANG_Y_FIXED) {
      if (!farmers[1]) x += (y >> TREMBLE_SHIFT) & 1
      y = HANG_Y_FIXED
    }
    live |= 1 << thing.id
    place(firstSlot + thing.id, sprite, x, FIELD_TOP + (y >> Y_SHIFT) - sheet[entry + 1])
  }
  for (let gone = placed[side] & ~live, slot = firstSlot; gone; gone >>= 1, slot++) if (gone & 1) hide(slot)
  placed[side] = live

  if (!field.puffTicks) hide(PUFF_SLOT + side)
  else {
    const x = columnOf(field.puffX, scale) - (sheet[PUFF * SPRITE_ENTRY_BYTES] >> 1)
    const y = FIELD_TOP + (field.puffY >> Y_SHIFT) - sheet[PUFF * SPRITE_ENTRY_BYTES + 1]
    place(PUFF_SLOT + side, field.puffTicks > PUFF_TICKS / 2 ? PUFF : PUFF + 1, x, y)
  }
}

/** Each bursts in two pictures, then moves on to a place that looks random. */
function placeFireworks(): void {
  for (let rocket = 0; rocket < FIREWORKS; rocket++) {
    const age = (breakTicks + 5 * rocket) >> 3
    const burst = (age >> 1) * FIREWORKS + rocket
    const y = FIELD_TOP + ((((burst * 23) % 48) << 8) >> Y_SHIFT)
    place(THING_SLOT + rocket, PUFF + 1 - (age & 1), (burst * 59) % (WIDTH - 13), y)
  }
}
