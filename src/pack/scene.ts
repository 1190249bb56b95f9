// The parts that screens are made of. Each checks that it lies on the panel, so nothing is ever clipped.
import {
  CLEAR_PIXEL,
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
import { coloursOf, rowsOf } from "./art"
import { Font, fontHeight, glyphsOf, lettering, textHeight, textWidth } from "./font"
import { colour, pageBytes, partColour, sceneBytes } from "./game-colours"
import { spritesInMono } from "./mono"
import { TRANSPARENT } from "./palette"
import { forPool } from "./pooled"
import { iconButtons } from "./prompts"
import { ownColouredSprites } from "./sprites"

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
  return [SceneOp.Rect | partColour(letter), x, y, width, height]
}

/** One of the game's sprites, as a part. */
export function spriteAt(x: number, y: number, id: number): Part {
  checkFits("a sprite", x, y, 1, 1)
  // A sprite's pixels are for the palette of play, and a picture's for that of its page.
  const art = ownColouredSprites.get(id)
  if (!art) return [SceneOp.Sprite, x, y, id]
  const shown = rowsOf(art).slice(0, HEIGHT - y)
  return picture(x, y, shown.map((row) => row.slice(0, WIDTH - x)).join("\n"))
}

/** Words as a part: what `drawText` can show, and prompts. In mono, text is always lit. */
export function text(x: number, y: number, words: string, letter: string, font = Font.Small): Part {
  checkFits(`"${words}"`, x, y, textWidth(words, font), textHeight(words, font))
  const iconAt = words.split("").findIndex((character) => iconButtons(character) > 0)
  if (iconAt < 0) {
    const glyphs = glyphsOf(words, font)
    return glyphs.length ? [SceneOp.Text | partColour(letter), x, y, glyphs.length, ...glyphs] : []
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
  const rows = rowsOf(PIXEL_BITS === 1 ? spritesInMono([art])[0] : art)
  checkFits("a picture", x, y, rows[0].length, rows.length)
  // In mono a picture can only light pixels.
  const drawn = coloursOf(rows).filter((value) => PIXEL_BITS > 1 || value > 0)
  const pixels = [...rows.join("")].map((letter) =>
    letter !== TRANSPARENT && drawn.includes(partColour(letter) & 15) ? partColour(letter) : CLEAR_PIXEL,
  )
  return [SceneOp.Picture, x, y, rows[0].length, rows.length, ...pixels]
}

/** Packs parts for `paintScene`. The build refuses a part that runs off the panel. */
export function scene(...parts: Part[]): Buffer {
  return forPool("scene", sceneBytes(parts.flat()))
}

/** A whole screen, with the `choices` of a `list` or none. Hosts report `name` as the `screen`. */
export function page(name: string, choices: Choice[], ...parts: Part[]): Buffer {
  const places = choices.flatMap(({ x, y, value }) => [x, y, value])
  const head = places.concat(name.split("").map((character) => character.charCodeAt(0)))
  const { bytes, palette } = pageBytes(name, choices.length > 0, parts.flat())
  return scene([SceneOp.Page, choices.length, palette, head.length, ...head], bytes)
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
