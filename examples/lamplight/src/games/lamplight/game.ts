import { cameraX, cameraY, drawDialogue, drawRect, drawSprite, drawText, drawTileMap } from "pocket-arcade"
import { frameOf, type Game, HEIGHT, repaintTile, savePoint, setCamera, sin } from "pocket-arcade"
import { bot } from "./bot"
import * as art from "./data/art"
import { LAMP, LIGHT, THINGS, TILE } from "./data/island"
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

/** It sweeps round, so it is seen long, then short, then long on the other side. */
function drawBeam(): void {
  const reach = sin(2 * ticks) >> 2
  const half = Math.abs(reach >> 1)
  drawRect(LAMP.x + Math.min(reach, 0), LAMP.y, Math.abs(reach), 2, art.PALE)
  drawRect(LAMP.x + (reach < 0 ? reach : half), LAMP.y - 1, half, 4, art.PALE)
  drawRect(LAMP.x - 3, LAMP.y - 1, 6, 4, art.PALE)
}

function drawStatus(): void {
  let right = 20
  drawRect(0, 0, right, TILE + 1, art.DARK)
  drawText(HEARTS[lives], 1, 2, art.PALE)
  for (let bit = 0; 1 << bit < LIGHT; bit++) {
    if (!(finds & (1 << bit))) continue
    drawSprite(art.FIRST_FIND + bit, right, 0)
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
