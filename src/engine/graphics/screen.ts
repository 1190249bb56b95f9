// A screen: one background, and what is drawn over it in each frame.
import { HAS_OWN_PALETTES } from "../data/features"
import { PaletteAt } from "../formats"
import type { Whole } from "../rules/whole"
import { fillBackground } from "./background"
import { forgetCrowd } from "./crowd"
import { dropDrawing } from "./draw"
import { rewindTexts } from "./labels"
import { showPalette } from "./palette"
import { forgetNumbers } from "./text"

/** From `clearScreen` until the new screen has been sent. */
export let changingScreen = false
/** Draws over everything else, in each frame. */
export let overlay: () => void

/** Starts a new screen, with a background of one colour. All of the next frame is sent. */
export function clearScreen(colour: Whole): void {
  changingScreen = true
  if (HAS_OWN_PALETTES) showPalette(PaletteAt.Play)
  fillBackground(colour)
  forgetNumbers()
  rewindTexts()
  forgetCrowd()
  dropDrawing()
}

export function screenSent(): void {
  changingScreen = false
}

export function setOverlay(draw?: () => void): void {
  overlay = draw
}
