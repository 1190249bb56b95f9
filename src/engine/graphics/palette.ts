// Which colours a frame's 16 values stand for. Call these only if `HAS_OWN_PALETTES`.
import type { PaletteAt } from "../formats"
import { markAllDirty } from "./dirty"

/** The red, green and blue of each value, or nothing for the console's own. */
export let palette: Buffer
let gamePalettes: Buffer[]

/** Takes `Game.palettes`. A new screen must follow. */
export function usePalettes(palettes: Buffer[]): void {
  gamePalettes = palettes
}

export function showPalette(index: PaletteAt): void {
  setPalette(gamePalettes?.[index])
}

export function setPalette(next: Buffer): void {
  if (next === palette) return
  palette = next
  markAllDirty()
}
