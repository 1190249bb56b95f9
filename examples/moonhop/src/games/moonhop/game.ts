import {
  cameraX,
  cameraY,
  clamp,
  Colour,
  drawRect,
  drawSprite,
  drawText,
  drawTileMap,
  FIXED_BITS,
  frameOf,
} from "pocket-arcade"
import { type Game, readSaved, repaintTile, TICKS_PER_SECOND, WIDTH, writeSaved } from "pocket-arcade"
import { Priority, soundBank } from "pocket-arcade/assets"
import * as art from "./data/art"
import {
  AWAKE_UNITS,
  bot,
  crawlers,
  crystalColumn,
  Event,
  facesLeft,
  map,
  onGround,
  ROCKET_X,
  ROCKET_Y,
} from "./rules"
import { score, speedX, start, step, stop, ticks, x, y } from "./rules"

const SOUNDS = soundBank(
  [Event.Jumped, Priority.Tick, "C5:2 G5:2"],
  [Event.Collected, Priority.Effect, "E6:2 B6:4"],
  [Event.Stomped, Priority.Effect, "G4:2 G3:3"],
  [Event.Lost, Priority.Alert, "E4:6 C4:6 F#3:14"],
  [Event.Launched, Priority.Tune, "C5:5 D5:5 G5:5 A5:5 D6:16"],
)

/** Which byte of the saved data holds the best time, in seconds. It is 0 until there is one. */
const BEST_TIME = 0
/** A sprite is this much wider, on each side, than the box that the rules give it. */
const HERO_MARGIN = 2
const CRAWLER_MARGIN = 1
const STATUS_HEIGHT = 7
// In pixels, from the hero to the middle of the screen.
const LOOK_AHEAD = 16
const LOOK_UP = 10
const JUMP_ROOM = 24

let focusY = 0
let status = ""
let shownScore = -1
let shownSeconds = -1

function seconds(): number {
  return Math.idiv(ticks, TICKS_PER_SECOND)
}

function react(event: Event, row: number): void {
  if (event === Event.Collected) repaintTile(crystalColumn, row)
  if (event === Event.Launched && seconds() < (readSaved(BEST_TIME) || 256)) writeSaved(BEST_TIME, seconds())
}

function heroSprite(): number {
  if (onGround && speedX) return frameOf(facesLeft ? art.RUN_LEFT : art.RUN_RIGHT, ticks)
  return (onGround ? art.STANDING : art.JUMPING) + (facesLeft ? 1 : 0)
}

// A tile is 8 pixels on both panels, so a unit of the rules is a pixel.
function draw(): void {
  const left = x >> FIXED_BITS
  const top = y >> FIXED_BITS
  // The camera holds still through a jump, and settles once the hero has landed.
  if (onGround) focusY += clamp(top - LOOK_UP - focusY, -2, 2)
  focusY = clamp(focusY, top - LOOK_UP, top + JUMP_ROOM)
  drawTileMap(map, art.TILES, left + LOOK_AHEAD, focusY)
  drawSprite(art.ROCKET, ROCKET_X - cameraX, ROCKET_Y - cameraY)
  for (const crawler of crawlers) {
    if (!crawler.way || Math.abs(crawler.x - left) > AWAKE_UNITS) continue
    const look = frameOf(crawler.way < 0 ? art.CRAWL_LEFT : art.CRAWL_RIGHT, ticks)
    drawSprite(look, crawler.x - CRAWLER_MARGIN - cameraX, crawler.y - cameraY)
  }
  drawSprite(heroSprite(), left - HERO_MARGIN - cameraX, top - cameraY)
  drawStatus()
}

/** Making a string takes time, so the line is made again only when it changes. */
function drawStatus(): void {
  if (score !== shownScore || seconds() !== shownSeconds) {
    shownScore = score
    shownSeconds = seconds()
    const best = readSaved(BEST_TIME)
    status = `SCORE ${score}   TIME ${shownSeconds}` + (best ? `   BEST ${best}` : "")
  }
  drawRect(0, 0, WIDTH, STATUS_HEIGHT, Colour.Black)
  drawText(status, 2, 1, Colour.Yellow)
}

export const game: Game = { start, step, stop, bot, draw, react, sounds: SOUNDS }
