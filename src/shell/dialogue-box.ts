import { Font } from "../engine/formats"
import { cameraLeft, cameraTop } from "../engine/graphics/camera"
import { Colour } from "../engine/graphics/colour"
import { HEIGHT, PIXEL_BITS, WIDTH } from "../engine/graphics/display"
import { drawText } from "../engine/graphics/labels"
import { drawRect } from "../engine/graphics/shapes"
import { COLOUR_LINES, COLOUR_TEXT_WIDTH, type Dialogue, MONO_LINES, MONO_TEXT_WIDTH } from "./dialogue"
import { wrapText } from "./wrap"

const IS_MONO = PIXEL_BITS === 1
const FONT = IS_MONO ? Font.Small : Font.Big
const TEXT_WIDTH = IS_MONO ? MONO_TEXT_WIDTH : COLOUR_TEXT_WIDTH
const LINE_PITCH = IS_MONO ? 7 : 9
/** From the box's edge to the words, with the border. */
const MARGIN = IS_MONO ? 3 : 4
const BOX_HEIGHT = (IS_MONO ? MONO_LINES : COLOUR_LINES) * LINE_PITCH + 2 * MARGIN - 1
/** The arrow that says there is more. */
const ARROW_SIZE = 5

let wrappedWords: string
let lines: string[]

/**
 * Draws a `Dialogue`, if it is open, across the bottom of the screen or with `atTop` the top. Call it last in `draw`.
 * It is 43 pixels high in colour and 26 in mono, and the camera does not move it.
 */
export function drawDialogue(dialogue: Dialogue, atTop?: boolean): void {
  if (!dialogue.isOpen) return
  const { text, words, next } = dialogue.unhashed
  if (words !== wrappedWords) {
    wrappedWords = words
    lines = wrapText(words, TEXT_WIDTH, FONT)
  }
  const left = cameraLeft
  const top = cameraTop + (atTop ? 0 : HEIGHT - BOX_HEIGHT)
  drawRect(left, top, WIDTH, BOX_HEIGHT, Colour.White)
  drawRect(left + 1, top + 1, WIDTH - 2, BOX_HEIGHT - 2, Colour.Black)
  for (let line = 0; line < lines.length; line++)
    drawText(lines[line], left + MARGIN, top + MARGIN + line * LINE_PITCH, Colour.White, FONT)
  if (next < text.length)
    drawText("↓", left + WIDTH - MARGIN - ARROW_SIZE, top + BOX_HEIGHT - MARGIN - ARROW_SIZE, Colour.Yellow)
}
