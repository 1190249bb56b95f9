import { PaletteAt } from "../engine/formats"
import { PIXEL_BITS } from "../engine/graphics/display"
import { DARK_LETTERS, LETTERS, PALETTE_RGB } from "./colours"
import { letterOf, lightness, nearestIn, ownColour, slotOf } from "./own-colours"
import { plan } from "./plan"

export { PALETTE_RGB, TRANSPARENT } from "./colours"

/** Whether a colour that stands alone is lit on a mono panel. */
export const isLit = (rgb: number): boolean => lightness(rgb) >= 0.5

const slotsInPlay = new Map<number, number>()

/** The panel's value in play for a letter or `#rrggbb`. It does not ask for a place in the game's palette. */
export function colour(name: string): number {
  const slot = slotOf(name)
  if (slot >= 0) return PIXEL_BITS > 1 ? slot : +!DARK_LETTERS.includes(name)
  const rgb = typeof name === "string" ? ownColour(letterOf(name)) : undefined
  if (rgb === undefined) throw new Error(`"${name}" is not a colour; use one of ${LETTERS}, or #rrggbb`)
  if (PIXEL_BITS === 1) return +isLit(rgb)
  if (!slotsInPlay.has(rgb))
    slotsInPlay.set(rgb, nearestIn(plan.palettes?.[PaletteAt.Play] ?? PALETTE_RGB, rgb))
  return slotsInPlay.get(rgb)
}
