import {
  clearScreen,
  Colour,
  cos,
  drawCircle,
  drawPixel,
  drawRect,
  drawSprite,
  drawText,
  FIXED_BITS,
} from "pocket-arcade"
import { Font, frameOf, type Game, HEIGHT, paintRect, paintSprite, paintText, setCamera } from "pocket-arcade"
import { sin, spriteHeight, spriteWidth, WIDTH } from "pocket-arcade"
import { CONTROLS, FLAMES, HELP, LOOKS, MUSIC, PELLET, PLANET, SHIP, SHOT, SOUNDS } from "./data/art"
import { type Body, FIELD_HEIGHT, Kind } from "./rules/bodies"
import {
  blast,
  BLAST_TICKS,
  blastTicks,
  bot,
  Event,
  foes,
  level,
  lives,
  pellets,
  score,
  sent,
} from "./rules/run"
import { SHIELD_TICKS, shieldTicks, ship, shots, start, step, streak, ticks } from "./rules/run"

const STATUS_HEIGHT = 8
const SUN_TOP = STATUS_HEIGHT + (FIELD_HEIGHT >> FIXED_BITS) + 2
/** The rows of the field that do not fit on a mono panel, where the camera follows the ship. */
const HIDDEN_ROWS = Math.max((FIELD_HEIGHT >> FIXED_BITS) + STATUS_HEIGHT - HEIGHT, 0)
const NEAR_STARS = 3
const FAR_STARS = 28
const SHAKE_TICKS = 16

let shownStreak = 0

/** The background is painted once. On a mono panel the planet and the sun are below the screen. */
function drawAll(): void {
  clearScreen(Colour.Navy)
  for (let star = 0; star < FAR_STARS; star++)
    paintRect(
      (star * 59) % WIDTH,
      (star * star * 13) % SUN_TOP,
      1,
      1,
      star % 4 ? Colour.DarkGrey : Colour.White,
    )
  paintSprite(PLANET, 128, 72)
  paintRect(0, SUN_TOP + 12, WIDTH, HEIGHT, Colour.Yellow)
  for (let x = 0; x < WIDTH; x += 16) paintSprite(FLAMES, x, SUN_TOP)
  paintStatus()
}

function paintStatus(): void {
  shownStreak = streak
  paintRect(0, 0, WIDTH, STATUS_HEIGHT - 1, Colour.Black)
  paintText(`${score}`, 2, 1, Colour.White)
  paintText(`×${streak}`, WIDTH / 2 - 4, 1, Colour.Yellow)
  paintText("♥♥♥".slice(0, lives), WIDTH - 19, 1, Colour.Red)
}

function react(event: Event): void {
  if (event === Event.Destroyed || event === Event.Hurt) shownStreak = 0
}

function drawCentred(sprite: number, { x, y }: Body, colour?: number): void {
  const left = (x >> FIXED_BITS) - (spriteWidth(sprite) >> 1)
  drawSprite(sprite, left, (y >> FIXED_BITS) - (spriteHeight(sprite) >> 1), false, false, colour)
}

function draw(): void {
  if (shownStreak !== streak) paintStatus()
  for (let star = 1; star <= NEAR_STARS; star++)
    drawPixel(WIDTH - ((ticks * star) % WIDTH), STATUS_HEIGHT + ((star * 31) % (HEIGHT - 24)), Colour.Cyan)

  const shake = shieldTicks > SHIELD_TICKS - SHAKE_TICKS ? (ticks & 4) - 2 : 0
  setCamera(shake, Math.idiv(ship.y * HIDDEN_ROWS, FIELD_HEIGHT) - STATUS_HEIGHT)
  for (const foe of foes)
    drawCentred(frameOf(LOOKS[foe.kind], foe.age), foe, ticks < foe.flashUntil ? Colour.White : undefined)
  for (const shot of shots) drawCentred(SHOT, shot)
  if (lives && !(shieldTicks & 8)) drawCentred(frameOf(SHIP, ticks), ship)
  for (const pellet of pellets) drawCentred(PELLET, pellet)
  if (blastTicks) drawBlast(blast.x >> FIXED_BITS, blast.y >> FIXED_BITS, BLAST_TICKS - blastTicks)

  setCamera(0, 0)
  if (foes[0]?.kind === Kind.Eye) drawRect(WIDTH / 2 - 20, STATUS_HEIGHT, foes[0].health, 2, Colour.Red)
  else if (sent < 0 && lives)
    drawText(level < 6 ? `Wave ${level}` : "The Eye", WIDTH / 2 - 17, 18, Colour.White, Font.Big)
}

/** A ring, and three sparks. */
function drawBlast(x: number, y: number, age: number): void {
  drawCircle(x, y, 2 + (age >> 1), age < 8 ? Colour.Yellow : Colour.Orange, age > 3)
  for (let angle = 20; angle < 256; angle += 85)
    drawPixel(x + ((cos(angle) * age) >> FIXED_BITS), y + ((sin(angle) * age) >> FIXED_BITS), Colour.White)
}

export const game: Game = {
  start,
  step,
  bot,
  drawAll,
  draw,
  react,
  sounds: SOUNDS,
  music: MUSIC,
  controls: [CONTROLS],
  help: HELP,
}
