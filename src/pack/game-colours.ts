// Notes the colours that a game uses in play and on each page, and gives them their places in the planned palettes.
import { PaletteAt } from "../engine/formats"
import { PIXEL_BITS } from "../engine/graphics/display"
import { LETTERS, PALETTE_RGB } from "./colours"
import { channelsOf, letterOf, nearestIn, ownColour, slotOf } from "./own-colours"
import { colour as valueInPlay } from "./palette"
import { type ColourUse, noColours, plan, survey } from "./plan"

/** A part does not know whether it is for a page or for play, so its colours keep their letters above their bytes. */
const LETTER_SHIFT = 8

function note(use: ColourUse, letter: string): void {
  const rgb = ownColour(letter)
  const [tally, key] = rgb === undefined ? [use.slots, slotOf(letter)] : [use.own, rgb]
  if (PIXEL_BITS > 1 && key >= 0) tally.set(key, (tally.get(key) ?? 0) + 1)
}

/**
 * The number for a drawing call of a letter, or of a colour of the game's own such as `"#306230"`. On a mono panel
 * black, navy and the darker half of the game's own are dark.
 */
export function colour(name: string): number {
  const value = valueInPlay(name)
  note(survey.play, letterOf(name))
  return value
}

/** A sprite's art with each of the game's own colours as the console's letter whose place it has. */
export function inPlayColours(art: string): string {
  return art.replace(/\S/g, (letter) => {
    note(survey.play, letter)
    return ownColour(letter) === undefined ? letter : LETTERS[valueInPlay(letter)]
  })
}

/** A colour for the low four bits of one of a part's bytes. */
export function partColour(name: string): number {
  return valueInPlay(name) | (letterOf(name).charCodeAt(0) << LETTER_SHIFT)
}

const letterIn = (item: number): string => String.fromCharCode(item >> LETTER_SHIFT)

function noteParts(use: ColourUse, items: number[]): void {
  for (const item of items) if (item >> LETTER_SHIFT > 0) note(use, letterIn(item))
}

/** The bytes of parts that are painted in play. */
export function sceneBytes(items: number[]): number[] {
  noteParts(survey.play, items)
  return items.map((item) => item & 255)
}

/** The bytes of a page's parts, and which of the game's palettes they are for. */
export function pageBytes(
  name: string,
  hasChoices: boolean,
  items: number[],
): { bytes: number[]; palette: number } {
  const use = { ...noColours(), name, hasChoices }
  noteParts(use, items)
  const index = survey.pages.push(use) - 1
  const palette = plan.pagePalettes?.[index] ?? PaletteAt.Console
  const bytes = items.map((item) => {
    const rgb = plan.palettes && ownColour(letterIn(item))
    return rgb === undefined ? item & 255 : (item & 0xf0) | nearestIn(plan.palettes[palette], rgb)
  })
  return { bytes, palette }
}

/** `Game.palettes`. Those that are alike are one Buffer, so that going from one to the other sends nothing. */
export function packPalettes(): Buffer[] | undefined {
  const packed = new Map<string, Buffer>([[PALETTE_RGB.join(), undefined]])
  return plan.palettes?.map((palette) => {
    if (!packed.has(palette.join())) packed.set(palette.join(), Buffer.from(palette.flatMap(channelsOf)))
    return packed.get(palette.join())
  })
}
