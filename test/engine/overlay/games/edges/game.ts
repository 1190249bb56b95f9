// In "rules" it logs each of rules-cases.ts. In "view", `option` picks what is drawn.
import { clearScreen, Colour, drawLabel, drawRect, drawSprite, drawText, drawTileMap } from "pocket-arcade"
import { emit, frameOf, Game, newRun, Outcome, paintRect, paintRow, paintSprite } from "pocket-arcade"
import {
  drawCircle,
  drawLine,
  drawPixel,
  paintText,
  repaintTile,
  setCamera,
  setTile,
  spriteWidth,
} from "pocket-arcade"
import { LAST, MAP, SPIN, TILES } from "./data/art"
import { RULES_CASES, tryCase } from "./rules-cases"
import { BURST_EVENTS, View } from "./views"

let view = View.Nothing
let ticks = 0
let events = 0

function start(mode: number, level: number, option: number): void {
  view = option
  if (view === View.FailsToStart) throw new Error("no start")
  if (!mode) for (let index = 0; index < RULES_CASES.length; index++) console.log(tryCase(index))
}

function step(): Outcome {
  ticks++
  if (view === View.Burst) for (let event = 0; event < BURST_EVENTS; event++) emit(1, event)
  return Outcome.Playing
}

function react(event: number, detail: number): void {
  if (detail === events % BURST_EVENTS) events++
}

function drawTexts(count: number): void {
  for (let index = 0; index < count; index++) drawText(".", index, 20, Colour.White)
}

/** Every call, with its numbers that much above whole ones, some of which are negative. */
function drawShifted(by: number): void {
  drawTileMap(MAP, TILES, by, by)
  repaintTile(by - 1, by)
  paintRect(by - 2, 30 + by, 9 + by, 3 + by, 1 + by)
  paintSprite(LAST + by, by - 1, 40 + by)
  paintRow(Buffer.from([LAST]), Buffer.alloc(4), by, 3 + by, by - 2, 45 + by, 4 + by)
  paintText("AB", by - 2, 50 + by, 1 + by)
  drawSprite(LAST + by, 20 + by, by - 1)
  drawSprite(frameOf(SPIN, by - 1), 30 + by, 5 + by)
  drawRect(by - 3, 10 + by, 7 + by, 3 + by, 1 + by)
  drawText("AB", by - 2, 20 + by, 1 + by)
  drawLabel("AB", 50 + by, by - 2, by, 1 + by)
  setCamera(by - 2, by + 1)
  drawSprite(LAST + by, 70 + by, by - 1, true, true, 1 + by)
  drawPixel(by - 2, 60 + by, 1 + by)
  drawLine(by - 9, 55 + by, 90 + by, by - 4, 1 + by)
  drawRect(by - 4, by, 60 + by, 20 + by, 1 + by, true)
  drawCircle(100 + by, by - 3, 9 + by, 1 + by, true)
  drawCircle(100 + by, 40 + by, by - 1, 1 + by)
}

function draw(): void {
  if (!ticks) return
  if (view === View.Burst) console.log(events)
  if (view === View.Backwards) console.log(spriteWidth(frameOf(SPIN, -ticks)))
  if (view === View.FullOfTexts) drawTexts(128)
  if (view === View.TooManyTexts) drawTexts(129)
  if (view === View.SpriteAfterLast) {
    drawText("A", 0, 0, Colour.White)
    drawSprite(LAST + 1, 0, 0)
  }
  if (view === View.NegativeSprite) drawSprite(-1, 0, 0)
  if (view === View.MissingSprite) drawSprite([LAST][ticks], 0, 0)
  if (view === View.PaintedSprite) paintSprite(99, 0, 0)
  if (view === View.RowSprite) paintRow(Buffer.from([99]), Buffer.alloc(1), 0, 1, 0, 0, 4)
  if (view === View.RectColour) drawRect(0, 0, 4, 4, 16)
  if (view === View.AnimationAsSprite) drawSprite(SPIN, 0, 0)
  if (view === View.FlippedSprite) drawSprite(99, 0, 0, true)
  if (view === View.FlashColour) drawSprite(LAST, 0, 0, false, false, 16)
  if (view === View.MissingColour) drawPixel(0, 0, [1][ticks])
  if (view === View.LineEnd) drawLine(0, 0, [1][ticks], 0, 1)
  if (view === View.Centre) drawCircle(1e9, 0, 1, 1)
  if (view === View.Radius) drawCircle(0, 0, 512, 1)
  if (view === View.PlateColour) drawLabel("A", 0, 0, 1, -1)
  if (view === View.ScreenColour) clearScreen(0xff0000)
  if (view === View.Level) newRun(0, 256, 0)
  if (view === View.Mode) newRun(16, 1, 0)
  if (view === View.Option) newRun(0, 1, -1)
  if (view === View.ReadOnlyMap) setTile(MAP, 0, 0, 1)
  if (view === View.PaletteNumbers)
    for (let colour = 0; colour < 16; colour++) paintRect(colour, 0, 1, 1, colour)
  if (view === View.Wholes) drawShifted(0)
  if (view === View.Fractions) drawShifted(0.75)
}

export const game: Game = { start, step, react, draw }
