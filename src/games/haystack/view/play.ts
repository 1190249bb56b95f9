import { clearScreen, drawSprite, paintScene, spriteHeight, spriteWidth, WIDTH } from "pocket-arcade"
import {
  CLOUDS_SCENE,
  FARM_SCENE,
  HARVEST_SCENE,
  MODE_SCENES,
  PUFF,
  SMALL_BALE,
  THING,
  VERSUS_SKY_SCENE,
} from "../data/art"
import { NIGHT, SKIES } from "../data/farm"
import { FIELD_TOP, Y_SHIFT } from "../data/layout"
import { PUFF_TICKS } from "../rules/field"
import {
  Break,
  breakTicks,
  farField,
  firstFarmer,
  level,
  mode,
  nearField,
  secondFarmer,
  stoppedFor,
} from "../rules/run"
import { HANG_Y_FIXED, Kind, Mode } from "../rules/constants"
import { resetBadges, updateBadges } from "./badges"
import { drawFarmer, resetFarmers } from "./farmers"
import { resetHud, updateHud } from "./hud"
import { columnOf, scaleOf } from "./seats"
import { drawBanner, drawHalves, drawPoints, hasBanner, prepareSigns } from "./signs"

/** A thing that hangs from the beam trembles about every eight ticks, in one-player games, which have the time. */
const TREMBLE_SHIFT = 11
const FIREWORKS = 3

export function drawAll(): void {
  const harvest = stoppedFor === Break.Harvest
  const sky = harvest ? NIGHT : SKIES[((level - 1) >> 1) % SKIES.length]
  clearScreen(sky)
  paintScene(harvest ? HARVEST_SCENE : mode === Mode.Versus ? VERSUS_SKY_SCENE : CLOUDS_SCENE)
  paintScene(FARM_SCENE)
  paintScene(MODE_SCENES[mode])
  resetFarmers()
  resetHud()
  resetBadges(sky)
}

export function draw(): void {
  const players = mode >= Mode.Coop ? 2 : 1
  const sides = farField ? 2 : 1
  updateHud()
  updateBadges()
  for (let player = 0; player < players; player++) drawFarmer(player, scaleOf(player))
  if (stoppedFor === Break.Harvest) {
    drawFireworks()
    return
  }
  if (players > sides) drawHalves()
  for (let side = 0; side < sides; side++) drawThings(side)
  if (firstFarmer.cheerTicks) drawPoints(0)
  if (secondFarmer?.cheerTicks) drawPoints(1)
  if (stoppedFor === Break.LevelCleared) prepareSigns()
  if (hasBanner(nearField)) drawBanner(0)
  if (farField && hasBanner(farField)) drawBanner(1)
}

function drawThings(side: number): void {
  const field = side ? farField : nearField
  const things = field.things
  const items = things.items
  const scale = scaleOf(side)
  const baleSprite = mode === Mode.Versus ? SMALL_BALE : THING
  const origin = columnOf(0, scale)
  let lastKind = -1
  let sprite = 0
  let left = 0
  let top = 0
  for (let index = things.count - 1; index >= 0; index--) {
    const thing = items[index]
    const kind = thing.kind
    // Most things are hay, so a sprite is seldom measured twice.
    if (kind !== lastKind) {
      lastKind = kind
      sprite = (kind <= Kind.Gold ? baleSprite : THING) + kind
      left = origin - (spriteWidth(sprite) >> 1)
      top = FIELD_TOP - spriteHeight(sprite)
    }
    let x = left + ((thing.x * scale) >> 8)
    let y = thing.y
    if (y < HANG_Y_FIXED) {
      if (mode < Mode.Coop) x += (y >> TREMBLE_SHIFT) & 1
      y = HANG_Y_FIXED
    }
    drawSprite(sprite, x, top + (y >> Y_SHIFT))
  }
  const puffTicks = field.puffTicks
  if (puffTicks)
    drawStanding(puffTicks > PUFF_TICKS / 2 ? PUFF : PUFF + 1, columnOf(field.puffX, scale), field.puffY)
}

/** Draws a sprite with its middle at this column, and its bottom at this fixed-point y of the field. */
function drawStanding(sprite: number, column: number, y: number): void {
  drawSprite(sprite, column - (spriteWidth(sprite) >> 1), FIELD_TOP + (y >> Y_SHIFT) - spriteHeight(sprite))
}

/** Each bursts in two pictures, then moves on to a place that looks random. */
function drawFireworks(): void {
  for (let rocket = 0; rocket < FIREWORKS; rocket++) {
    const age = (breakTicks + 5 * rocket) >> 3
    const burst = (age >> 1) * FIREWORKS + rocket
    const y = FIELD_TOP + ((((burst * 23) % 48) << 8) >> Y_SHIFT)
    drawSprite(PUFF + 1 - (age & 1), (burst * 59) % (WIDTH - 13), y)
  }
}
