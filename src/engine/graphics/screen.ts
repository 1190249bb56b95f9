// A screen: one background, and the layers that draw over it in each frame.
import { fillBackground } from "./background"
import { forgetCrowd } from "./crowd"
import { forgetShapes } from "./shapes"
import { emptySpriteLists } from "./sprites"
import { forgetNumbers } from "./text"

/** Sprites that stay until they are moved or the screen changes, drawn over the view's own. */
export interface RetainedLayer {
  draw: () => void
  clear: () => void
  /** Returns a function that, after `clearScreen`, puts the layer back as it is now. */
  keep: () => () => void
}

/** From `clearScreen` until the new screen has been sent. */
export let changingScreen = false
export let retainedLayer: RetainedLayer
/** Draws over everything else, in each frame. */
export let overlay: () => void

/** Starts a new screen, with a background of one colour. All of the next frame is sent. */
export function clearScreen(colour: number): void {
  changingScreen = true
  fillBackground(colour)
  forgetNumbers()
  forgetShapes()
  forgetCrowd()
  emptySpriteLists()
  retainedLayer?.clear()
}

export function screenSent(): void {
  changingScreen = false
}

export function useRetainedLayer(layer: RetainedLayer): void {
  retainedLayer = layer
}

export function setOverlay(draw?: () => void): void {
  overlay = draw
}
