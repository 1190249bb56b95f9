import { clearScreen, min, paintScene, paintSprite, showNumber } from "pocket-arcade"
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
import { MAX_LIVES, NO_BELT, Side } from "../rules/constants"
import { troubledBelt } from "../rules/jams"
import { Break, stoppedFor } from "../rules/run"
import { level, lives, MAX_DELIVERIES, mode, score } from "../rules/tally"
import {
  drawBoss,
  drawCard,
  drawTruck,
  drawWorker,
  forgetTruck,
  paintDoor,
  updateDoor,
  updateYard,
} from "./cast"
import { drawPackages, drawSwitch, paintBelts, updateMachinery } from "./line"

const FIVE_DIGITS = 10000

let shownScore = 0
let shownLives = 0

export function drawAll(): void {
  clearScreen(HALL_COLOUR)
  paintScene(BACKDROP)
  paintScene(FITTINGS[mode])
  paintBelts()
  paintDoor()
  forgetTruck()
  shownScore = shownLives = -1
}

export function draw(): void {
  updateHud()
  updateYard()
  updateMachinery()
  updateDoor()
  if (stoppedFor === Break.Delivery) drawTruck()
  if (troubledBelt !== NO_BELT) drawSwitch()
  drawBoss()
  drawWorker(Side.Right)
  drawWorker(Side.Left)
  drawPackages()
  if (stoppedFor === Break.Delivery) drawCard()
}

function updateHud(): void {
  showNumber(DELIVERIES_FIELD, min(level - 1, MAX_DELIVERIES))
  if (shownScore !== score) {
    shownScore = score
    showNumber(SCORE_FIELD, score % FIVE_DIGITS)
    if (score >= FIVE_DIGITS) showNumber(TEN_THOUSANDS_FIELD, Math.idiv(score, FIVE_DIGITS))
  }
  if (shownLives === lives) return
  shownLives = lives
  for (let life = 0; life < MAX_LIVES; life++)
    paintSprite(life < lives ? HEART : HEART + 1, HEARTS_LEFT + life * HEART_PITCH, HEARTS_TOP)
}
