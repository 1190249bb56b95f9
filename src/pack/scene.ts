// The parts that screens are made of. Each checks that it lies on the panel, so nothing is ever clipped.
import {
  FIELD_BACKGROUND_SHIFT,
  FIELD_COLOUR_SHIFT,
  FIELD_DIGITS_SHIFT,
  FIELD_ID_SHIFT,
  FIELD_IS_BIG,
  FIELD_Y_SHIFT,
  MAX_FIELDS,
  SceneOp,
} from "../engine/formats"
import { HEIGHT, PIXEL_BITS, WIDTH } from "../engine/graphics/display"
import { coloursOf, packColumns, rowsOf, times } from "./art"
import { Font, fontHeight, glyphsOf, lettering, textHeight, textWidth } from "./font"
import { colour, TRANSPARENT } from "./palette"
import { iconButtons } from "./prompts"

/** A piece of a scene or a page. Join several with `concat`. */
export type Part = number[]

/** A place that the cursor stops at, and what `choose` returns for it. */
export interface Choice {
  x: number
  y: number
  value: number
}

function checkFits(what: string, x: number, y: number, width: number, height: number): void {
  if (x < 0 || y < 0 || x + width > WIDTH || y + height > HEIGHT) {
    throw new Error(
      `${what} at (${x}, ${y}) is ${width}×${height}, and runs off the ${WIDTH}×${HEIGHT} panel`,
    )
  }
}

/** A filled rectangle, as a part. */
export function rect(x: number, y: number, width: number, height: number, letter: string): Part {
  checkFits("a rectangle", x, y, width, height)
  return [SceneOp.Rect, colour(letter), x, y, width, height]
}

/** One of the game's sprites, as a part. */
export function spriteAt(x: number, y: number, id: number): Part {
  checkFits("a sprite", x, y, 1, 1)
  return [SceneOp.Sprite, 0, x, y, id, 0]
}

/** Words as a part: what `drawText` can show, and prompts. In mono, text is always lit. */
export function text(x: number, y: number, words: string, letter: string, font = Font.Small): Part {
  checkFits(`"${words}"`, x, y, textWidth(words, font), textHeight(words, font))
  const iconAt = words.split("").findIndex((character) => iconButtons(character) > 0)
  if (iconAt < 0) {
    const glyphs = glyphsOf(words, font)
    return glyphs.length ? [SceneOp.Text, colour(letter), x, y, glyphs.length, 0, ...glyphs] : []
  }
  const leftOf = (at: number): number => x + textWidth(words.slice(0, at), font) + 1
  return text(x, y, words.slice(0, iconAt), letter, font).concat(
    picture(leftOf(iconAt), font === Font.Big ? y : y - 1, lettering(words[iconAt], font, letter)),
    iconAt + 1 < words.length ? text(leftOf(iconAt + 1), y, words.slice(iconAt + 1), letter, font) : [],
  )
}

/** As `text`, centred on the panel or on the column `middle`. */
export function centred(
  y: number,
  words: string,
  letter: string,
  font = Font.Small,
  middle = WIDTH / 2,
): Part {
  return text(middle - ((textWidth(words, font) + 1) >> 1), y, words, letter, font)
}

/** Art as a part, for titles and backdrops. It holds no heap, but painting it allocates, so keep it out of play. */
export function picture(x: number, y: number, art: string): Part {
  const rows = rowsOf(art)
  checkFits("a picture", x, y, rows[0].length, rows.length)
  // One 1-bit layer a colour, each cut to the box that its pixels need.
  const drawn = coloursOf(rows).filter((value) => PIXEL_BITS > 1 || value > 0)
  return drawn.flatMap((value) => {
    const isInk = (letter: string): boolean => letter !== TRANSPARENT && colour(letter) === value
    const xs = times(rows[0].length, (at) => at).filter((at) => rows.some((row) => isInk(row[at])))
    const ys = times(rows.length, (at) => at).filter((at) => rows[at].split("").some(isInk))
    const layer = rows.slice(ys[0], ys.at(-1) + 1).map((row) => row.slice(xs[0], xs.at(-1) + 1))
    const bytes = packColumns(layer, 1, (letter) => (isInk(letter) ? 1 : 0))
    return [SceneOp.Layer, value, x + xs[0], y + ys[0], layer[0].length, layer.length, ...bytes]
  })
}

/** Packs parts for `paintScene`. The build refuses a part that runs off the panel. */
export function scene(...parts: Part[]): Buffer {
  return Buffer.from(parts.flatMap((part) => part))
}

/** A whole screen, with the `choices` of a `list` or none. Hosts report `name` as the `screen`. */
export function page(name: string, choices: Choice[], ...parts: Part[]): Buffer {
  const places = choices.flatMap(({ x, y, value }) => [x, y, value])
  const head = places.concat(name.split("").map((character) => character.charCodeAt(0)))
  return scene([SceneOp.Page, 0, 0, 0, head.length, choices.length, ...head], ...parts)
}

/** Makes the fields of one screen, for `showNumber`. A digit is 4 pixels wide, or 6 in the big font. */
export class Fields {
  private count = 0

  /** A place for a number of up to 7 digits. */
  add(x: number, y: number, digits: number, letter: string, background: string, font = Font.Small): number {
    checkFits("a number", x, y, textWidth("0".repeat(digits), font), fontHeight(font))
    if (this.count === MAX_FIELDS) throw new Error(`a screen holds ${MAX_FIELDS} numbers`)
    return (
      x |
      (y << FIELD_Y_SHIFT) |
      (digits << FIELD_DIGITS_SHIFT) |
      (colour(letter) << FIELD_COLOUR_SHIFT) |
      (colour(background) << FIELD_BACKGROUND_SHIFT) |
      (font === Font.Big ? FIELD_IS_BIG : 0) |
      (this.count++ << FIELD_ID_SHIFT)
    )
  }
}
