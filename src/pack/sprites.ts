// A game's sprites. The build runs each game's assets apart from the others', so this sheet is that game's alone.
import { ANIMATION_FRAMES_SHIFT, ANIMATION_TICKS_SHIFT } from "../engine/graphics/animation"
import { Sheet } from "./sheet"

const sheet = new Sheet()

/** Whether sprites have been made that no packed sheet holds. The build refuses that. */
export let hasUnpackedSprites = false
/** The art of the game's first sprite, for the default cover. */
export let firstPicture: string

/**
 * Adds pictures to the game's sprites, and returns the first one's number, for `drawSprite`. The rest follow it
 * in order.
 */
export function sprite(...pictures: string[]): number {
  firstPicture ??= pictures[0]
  return addSprites(pictures)
}

/** As `sprite`. On a mono panel each also has a dark outline that hides what is behind it, for 0.1 ms a frame. */
export function outlinedSprite(...pictures: string[]): number {
  firstPicture ??= pictures[0]
  return addSprites(pictures, true)
}

export function addSprites(pictures: string[], outlined = false): number {
  if (!pictures.length || pictures.some((art) => typeof art !== "string" || !art.trim()))
    throw new Error("a sprite needs a picture: art as text, or an imported PNG file")
  hasUnpackedSprites = true
  return outlined ? sheet.addOutlined(...pictures) : sheet.add(...pictures)
}

/** Adds frames to the game's sprites, for `frameOf`. Each shows for `ticksPerFrame`, from 1 to 255. */
export function animation(frames: string[], ticksPerFrame: number): number {
  if (!Number.isInteger(ticksPerFrame) || ticksPerFrame < 1 || ticksPerFrame > 255)
    throw new Error(`a frame shows for 1 to 255 ticks, not ${ticksPerFrame}`)
  return (
    sprite(...frames) | (frames.length << ANIMATION_FRAMES_SHIFT) | (ticksPerFrame << ANIMATION_TICKS_SHIFT)
  )
}

export function packSprites(): Buffer {
  hasUnpackedSprites = false
  return sheet.pack()
}
