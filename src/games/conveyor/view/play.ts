// A frame has time for only a few windows, so all but the workers take turns.
import { min } from "../../../engine/fixed"
import { drawSprite } from "../../../engine/canvas"
import { keepingUp, tick } from "../../../engine/loop"
import { changingScreen, touch } from "../../../engine/regions"
import { drawScene } from "../../../engine/scene"
import { clearScreen } from "../../../engine/screen"
import { showNumber } from "../../../engine/text"
import { BACKDROP, FITTINGS, HEART } from "../data/art"
import {
  DELIVERIES_FIELD,
  HALL_COLOUR,
  HEART_PITCH,
  HEARTS_LEFT,
  HEARTS_TOP,
  SCORE_FIELD,
  TEN_THOUSANDS_FIELD,
} from "../data/layout"
import { topBelt } from "../rules/belts"
import { Break, fallen, stoppedFor } from "../rules/run"
import { level, lives, MAX_DELIVERIES, mode, quota, score } from "../rules/tally"
import { Event, MAX_LIVES, Side } from "../rules/constants"
import { placeBoss, placeTruck, placeWorker, startCast } from "./cast"
import { drawBelts, placeMachinery, placePackage, updateBelt } from "./line"
import { URGENT_SLOTS } from "./slots"

const FIVE_DIGITS = 10000
const HEART_HEIGHT = 7

let beltTurn = 0
let packageTurn = 0
let shownLives = 0

export function drawAll(): void {
  clearScreen(HALL_COLOUR, URGENT_SLOTS)
  drawScene(BACKDROP)
  drawScene(FITTINGS[mode])
  drawBelts()
  startCast()
  shownLives = -1
  for (let id = 1; id <= quota; id++) placePackage(id)
  placeMachinery()
  placeBoss()
  placeTruck()
  updateScore()
  updateTally()
}

export function react(event: Event, id: number): void {
  if (event <= Event.Drops) placePackage(id)
  if (event === Event.Loaded) placeTruck()
}

export function draw(): void {
  placeWorker(Side.Right)
  placeWorker(Side.Left)
  if (changingScreen) return
  placeNextPackage()
  if (tick & 1) {
    if (fallen) placePackage(fallen)
    if (!keepingUp) return
    beltTurn = beltTurn < topBelt ? beltTurn + 1 : 0
    updateBelt(beltTurn)
    return
  }
  const turn = (tick >> 1) & 7
  if (turn === 2) updateScore()
  else if (turn === 6) updateTally()
  else if (!(turn & 3)) placeMachinery()
  else if (stoppedFor || turn === 1) placeBoss()
  if (stoppedFor === Break.Delivery || turn === 5) placeTruck()
  else if (turn & 1 && keepingUp) placeNextPackage()
}

/** A few packages glide; many move in steps of some pixels. No package's number is above the quota. */
function placeNextPackage(): void {
  packageTurn = packageTurn < quota ? packageTurn + 1 : 1
  placePackage(packageTurn)
}

function updateScore(): void {
  showNumber(SCORE_FIELD, score % FIVE_DIGITS)
  if (score >= FIVE_DIGITS) showNumber(TEN_THOUSANDS_FIELD, Math.idiv(score, FIVE_DIGITS))
}

function updateTally(): void {
  showNumber(DELIVERIES_FIELD, min(level - 1, MAX_DELIVERIES))
  if (shownLives === lives) return
  shownLives = lives
  for (let life = 0; life < MAX_LIVES; life++) {
    drawSprite(life < lives ? HEART : HEART + 1, HEARTS_LEFT + life * HEART_PITCH, HEARTS_TOP)
  }
  touch(HEARTS_LEFT, HEARTS_TOP, MAX_LIVES * HEART_PITCH - 1, HEART_HEIGHT)
}
