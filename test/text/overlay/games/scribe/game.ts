// Shows the sample that the run's option names.
import { clearScreen, Colour, drawDialogue, drawLabel, drawText, Font, type Game } from "pocket-arcade"
import { measureText, paintRect, paintScene, paintText, WIDTH, wrapText } from "pocket-arcade"
import { scene, text } from "pocket-arcade/assets"
import { sample, start, step, talk, ticks } from "./rules"
import { ASCII, FOLDED, MARQUEE, Sample, SPEECH } from "./samples"

const SCENE = scene(text(1, 50, "Jugs of cafe\u0301 [É]", "w", Font.Big))
const WRAPPED = wrapText(SPEECH, 60, Font.Big)

function drawAll(): void {
  clearScreen(sample === Sample.Speech ? Colour.Blue : Colour.Black)
  if (sample === Sample.Folded) paintScene(SCENE)
  console.log(`${measureText(SPEECH)} ${WRAPPED.join("|")}`)
}

function draw(): void {
  if (sample <= Sample.BigAscii) {
    const font = sample === Sample.BigAscii ? Font.Big : Font.Small
    ASCII.forEach((line, row) => drawText(line, 0, 1 + 10 * row, Colour.White, font))
  }
  if (sample === Sample.Folded) FOLDED.forEach(([line], row) => drawText(line, 1, 1 + 10 * row, Colour.White))
  if (sample === Sample.Boxes) {
    const emoji = Buffer.from([0xf0, 0x9f, 0x98, 0x80]).toString()
    const others = ["Ж", "語", "ß", "≠", "\x01", "\x7f", "☀\ufe0f", emoji, `${emoji}\u200d${emoji}`]
    drawText(others.join(""), 1, 1, Colour.White)
  }
  if (sample === Sample.Marquee) {
    const x = 20 - 7 * ticks
    paintRect(0, 20, WIDTH, 8, Colour.Black)
    const end = paintText(MARQUEE, x, 20, Colour.White, Font.Big)
    if (end !== x + measureText(MARQUEE, Font.Big) + 1) throw new Error(`paintText returned ${end}`)
    drawText(MARQUEE, x, 0, Colour.White, Font.Big)
    drawLabel(MARQUEE, x - 1, 9, Colour.White, Colour.Black)
  }
  drawDialogue(talk)
}

export const game: Game = { start, step, drawAll, draw }
