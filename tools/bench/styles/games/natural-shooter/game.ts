// A shooter written with no thought for speed: classes, array callbacks, and new objects and arrays in every tick.
// It is a yardstick for the compiler and the renderer, so do not tune it.
import { Colour, drawRect, drawSprite, drawText, frameOf, type Game, HEIGHT } from "pocket-arcade"
import { playMusic, spriteHeight, spriteWidth, WIDTH } from "pocket-arcade"
import { Event } from "../../shooter/common"
import { BOSS_TUNE, SOUNDS, WAVES_TUNE } from "../../shooter/data/audio"
import { HEALTH, Kind } from "../../shooter/data/waves"
import { BLAST, LOOKS, PELLET, SHIP, SHOT, STARS } from "./data/art"
import {
  blasts,
  boss,
  bot,
  foes,
  lives,
  pellets,
  score,
  shake,
  ship,
  shots,
  start,
  step,
  ticks,
} from "./rules/run"

let shakeX = 0
let shakeY = 0

function drawCentred(sprite: number, x: number, y: number): void {
  const left = (x >> 8) - (spriteWidth(sprite) >> 1)
  drawSprite(sprite, left + shakeX, (y >> 8) - (spriteHeight(sprite) >> 1) + shakeY)
}

function draw(): void {
  shakeX = shake ? Math.random() * 4 - 2 : 0
  shakeY = shake ? Math.random() * 4 - 2 : 0
  for (const star of STARS) {
    const y = (star.y + ((ticks * star.speed) >> 4)) % HEIGHT
    drawRect(star.x, y, 1, 1, star.speed > 14 ? Colour.White : Colour.DarkGrey)
  }
  for (const foe of foes)
    drawCentred(
      foe.flash ? LOOKS[foe.species].hit : frameOf(LOOKS[foe.species].moving, foe.age),
      foe.x,
      foe.y,
    )
  for (const shot of shots) drawCentred(SHOT, shot.x, shot.y)
  if (ship.shield % 8 < 4) drawCentred(frameOf(SHIP, ticks), ship.x, ship.y)
  for (const blast of blasts) drawCentred(frameOf(BLAST, blast.age), blast.x, blast.y)
  for (const pellet of pellets) drawCentred(PELLET, pellet.x, pellet.y)
  if (boss) drawRect(20, 9, (boss.health / HEALTH[Kind.Boss]) * (WIDTH - 40), 2, Colour.Red)
  drawText(`0000${score}`.slice(-5), 1, 1, Colour.White)
  drawText("♥♥♥".slice(0, lives), WIDTH - 20, 1, Colour.Red)
}

function react(event: number): void {
  if (event === Event.BossArrived) playMusic(BOSS_TUNE)
}

export const game: Game = { start, step, bot, draw, react, sounds: SOUNDS, music: WAVES_TUNE }
