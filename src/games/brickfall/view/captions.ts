// Shows the lines of data/captions.ts, by number.
import { drawRect, drawText, Font, paintText, WIDTH } from "pocket-arcade"
import { BREAK_LINE, CAPTION_INDEX, CAPTION_TEXT } from "../data/captions"
import { CAPTION_COLOUR, CAPTION_PADDING, CAPTION_TOP, HUD_COLOUR } from "../data/layout"

const ENTRY_BYTES = 4
const SMALL_HEIGHT = 5
const BIG_HEIGHT = 7

function wordsOf(line: number): string {
  const start = CAPTION_INDEX.getAt(line * ENTRY_BYTES, "u16")
  return CAPTION_TEXT.slice(start, start + CAPTION_INDEX[line * ENTRY_BYTES + 2])
}

/** The x at which it is centred. */
function leftOf(line: number): number {
  return (WIDTH - CAPTION_INDEX[line * ENTRY_BYTES + 3]) >> 1
}

function fontOf(line: number): Font {
  return line > BREAK_LINE ? Font.Big : Font.Small
}

/** Draws a line in this frame, on a dark strip below the wall. */
export function drawCaption(line: number): void {
  const x = leftOf(line)
  const height = (fontOf(line) ? BIG_HEIGHT : SMALL_HEIGHT) + 2 * CAPTION_PADDING
  drawRect(x - 3, CAPTION_TOP, WIDTH - 2 * x + 6, height, HUD_COLOUR)
  drawText(wordsOf(line), x, CAPTION_TOP + CAPTION_PADDING, CAPTION_COLOUR, fontOf(line))
}

export function paintCaption(line: number, y: number): void {
  paintText(wordsOf(line), leftOf(line), y, CAPTION_COLOUR, fontOf(line))
}
