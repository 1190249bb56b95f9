import {
  cameraX,
  cameraY,
  cos,
  drawCircle,
  drawDialogue,
  drawLine,
  drawRect,
  drawSprite,
} from "pocket-arcade"
import { drawText, drawTileMap, frameOf, type Game, HEIGHT, repaintTile, savePoint } from "pocket-arcade"
import { setCamera, sin } from "pocket-arcade"
import { bot } from "./bot"
import * as art from "./data/art"
import { FIRST_OIL, HAT, LAMP, LIGHT, SICKLE, THINGS, TILE } from "./data/island"
import { aheadX, aheadY, crabs, Event, facesLeft, finds, lives, map, safeTicks, score } from "./rules"
import { start, step, stepsLeft, talk, ticks, x, y } from "./rules"

const HEARTS = ["", "♥", "♥♥", "♥♥♥"]

function react(event: Event): void {
  if (event === Event.Cut) repaintTile(aheadX / TILE, aheadY / TILE)
  if (event === Event.Found) savePoint()
}

function draw(): void {
  drawTileMap(map, art.TILES, x + TILE / 2, finds & LIGHT ? LAMP.y : y + TILE / 2)
  setCamera(cameraX, cameraY)
  THINGS.forEach((thing, at) => {
    if (!(thing.isPickup && finds & thing.gives)) drawSprite(art.FIRST_THING + at, thing.x, thing.y)
  })
  for (const crab of crabs) drawSprite(frameOf(art.CRAB, ticks), crab.x, crab.y)
  if (!(safeTicks & 8)) drawSprite(frameOf(art.HERO, stepsLeft), x, y, facesLeft)
  if (finds & LIGHT) drawBeam()

  setCamera(0, 0)
  if (!talk.isOpen) drawStatus()
  drawDialogue(talk, y - cameraY > HEIGHT * 0.6 && !(finds & LIGHT))
}

function drawBeam(): void {
  for (let angle = ticks; angle < ticks + 15; angle += 5)
    drawLine(LAMP.x, LAMP.y, LAMP.x + (cos(angle) >> 2), LAMP.y + (sin(angle) >> 4), art.PALE)
  drawCircle(LAMP.x, LAMP.y, 3, art.PALE)
}

function drawStatus(): void {
  let right = 20
  drawRect(0, 0, right, TILE + 1, art.DARK)
  drawText(HEARTS[lives], 1, 2, art.PALE)
  for (let find = SICKLE; find < LIGHT; find <<= 1) {
    if (!(finds & find)) continue
    drawRect(right, 0, TILE + 1, TILE + 1, art.DARK)
    drawSprite(find >= FIRST_OIL ? art.FLASK : find === HAT ? art.HAT_ICON : art.SICKLE_ICON, right, 0)
    right += TILE + 1
  }
}

export const game: Game = {
  start,
  step,
  bot,
  draw,
  react,
  score: () => score,
  sounds: art.SOUNDS,
  music: art.MUSIC,
  controls: [art.CONTROLS],
  help: art.HELP,
}
