// The words that are shown during play, as one string: an array of them would hold heap in every game.
import { Font, textWidth, WIDTH } from "pocket-arcade/assets"
import { TOUR, WORLD_NAMES } from "./tour"

/** Lines keep this far from the sides of the panel. */
const MARGIN = 6

const lines: { words: string; font: Font }[] = []

/** Adds lines with consecutive numbers, and returns the first. */
function add(font: Font, ...group: string[]): number {
  const tooLong = group.find((words) => textWidth(words, font) > WIDTH - 2 * MARGIN)
  if (tooLong) throw new Error(`"${tooLong}" is too wide for the panel`)
  return lines.push(...group.map((words) => ({ words, font }))) - group.length
}

/** Add a wall's number to get its name. */
export const WALL_NAME = add(Font.Small, ...TOUR.map(({ name }) => name)) - 1
/** By a wall's number: the line to show as its ball is served. */
export const SERVE_LINES = Buffer.from([
  0,
  ...TOUR.map(({ tip }, index) => (tip ? add(Font.Small, tip) : WALL_NAME + index + 1)),
])
/** Add a `Break` to get its line. From here on the lines are in the big font. */
export const BREAK_LINE =
  add(Font.Big, "OUCH!", "LEVEL CLEAR!", "THAT'S THE END", "THE BOSS IS DOWN!", "WORLD CLEAR!") - 1
/** Add a `World` to get its name. */
export const WORLD_NAME = add(Font.Big, ...WORLD_NAMES) - 1

export const CAPTION_TEXT = lines.map(({ words }) => words).join("")
/** For each line: its 16-bit start in `CAPTION_TEXT`, its length, and its width in pixels. */
export const CAPTION_INDEX = Buffer.from(
  lines.flatMap(({ words, font }, line) => {
    const start = lines.slice(0, line).reduce((sum, earlier) => sum + earlier.words.length, 0)
    return [start & 255, start >> 8, words.length, textWidth(words, font)]
  }),
)
