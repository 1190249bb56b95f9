// A game's sprites. The build runs each game's assets apart from the others', so this sheet is that game's alone.
import { ANIMATION_FRAMES_SHIFT, ANIMATION_TICKS_SHIFT } from "../engine/graphics/animation"
import { PIXEL_BITS } from "../engine/graphics/display"
import { TRANSPARENT } from "./colours"
import { inPlayColours } from "./game-colours"
import { hasOwnColours, spritesInMono } from "./mono"
import { plan, survey } from "./plan"
import { Sheet } from "./sheet"

const sheet = new Sheet()

/** Whether sprites have been made that no packed sheet holds. The build refuses that. */
export let hasUnpackedSprites = false
/** The art of the game's first sprite, for the default cover. */
export let firstPicture: string
/** On a colour panel, the art of each sprite that has colours of the game's own. */
export const ownColouredSprites = new Map<number, string>()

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
  const shown = PIXEL_BITS === 1 ? spritesInMono(pictures) : pictures.map(inPlayColours)
  const [first] = shown.map((art, at) => {
    if (outlined) return sheet.addOutlined(art)
    const needsOutline = art.includes(TRANSPARENT) && hasOwnColours(pictures[at])
    return needsOutline ? outlinedIfAble(art, () => sheet.addOutlined(art)) : sheet.add(art)
  })
  pictures.forEach((art, at) => {
    if (PIXEL_BITS > 1 && hasOwnColours(art)) ownColouredSprites.set(first + at, art)
  })
  return first
}

/** A tile with clear pixels, to lay over another. In mono its art must be lit and dark already. */
export function addOverlayTile(art: string): number {
  if (PIXEL_BITS > 1) return addSprites([art])
  hasUnpackedSprites = true
  return outlinedIfAble(art, () => sheet.addOutlinedInBox(art))
}

/** In mono only an outlined sprite has dark pixels, and shows on lit ground. One that is too ragged goes without. */
function outlinedIfAble(art: string, addOutlined: () => number): number {
  try {
    return addOutlined()
  } catch {
    return sheet.add(art)
  }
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
  // Until the maps are known, a tileset may have added many more tiles than they need.
  return (survey.importsTiled && !plan.maps ? new Sheet() : sheet).pack()
}
