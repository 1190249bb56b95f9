// The list of a frame's sprites. A view fills it anew for every frame, and the last one shown is kept beside it.
import type { Whole } from "../rules/whole"

/** Room is reserved for this many sprites. A longer list grows on the heap. */
const USUAL_SPRITES = 28

// From back to front.
export let sprites = new Array<number>(USUAL_SPRITES)
export let xs = new Array<number>(USUAL_SPRITES)
export let ys = new Array<number>(USUAL_SPRITES)
export let spriteCount = 0

export let shownSprites = new Array<number>(USUAL_SPRITES)
export let shownXs = new Array<number>(USUAL_SPRITES)
export let shownYs = new Array<number>(USUAL_SPRITES)
export let shownCount = 0

/**
 * Draws a sprite in this frame, over what was drawn before it, with its top left corner at (x, y) in pixels.
 * Whatever lies off the screen is clipped. Sprite 0 draws nothing.
 */
export function drawSprite(sprite: Whole, x: Whole, y: Whole): void {
  sprites[spriteCount] = sprite
  xs[spriteCount] = x | 0
  ys[spriteCount] = y | 0
  spriteCount++
}

/** Keeps this frame's list to compare the next with, and starts an empty one. */
export function swapSpriteLists(): void {
  const oldSprites = shownSprites
  const oldXs = shownXs
  const oldYs = shownYs
  shownSprites = sprites
  shownXs = xs
  shownYs = ys
  shownCount = spriteCount
  sprites = oldSprites
  xs = oldXs
  ys = oldYs
  spriteCount = 0
}

export function emptySpriteLists(): void {
  spriteCount = shownCount = 0
}
