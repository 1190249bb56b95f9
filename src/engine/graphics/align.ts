// The sprite lists are compared entry by entry, so they fall out of step when a sprite comes, goes or jumps.
import { markSpriteDirty } from "./dirty"
import { shownCount, shownSprites, shownXs, shownYs } from "./sprites"

/** How many entries of the last frame's list may have gone at one place. */
const LOOK_AHEAD = 6
/** A sprite this near to one of the last frame is taken for the same thing. */
const SAME_THING_PIXELS = 8

/** Marks a sprite that is far from the last frame's entry `from`, and returns the entry for the next sprite. */
export function realign(from: number, sprite: number, x: number, y: number): number {
  for (let match = from + 1; match <= from + LOOK_AHEAD && match < shownCount; match++) {
    const distance = Math.abs(x - shownXs[match]) + Math.abs(y - shownYs[match])
    if (distance > SAME_THING_PIXELS) continue
    const isStill = !distance && sprite === shownSprites[match]
    markGone(from, isStill ? match : match + 1)
    if (!isStill) markSpriteDirty(sprite, x, y)
    return match + 1
  }
  markSpriteDirty(sprite, x, y)
  return from
}

/** Marks the places of the last frame's entries from `first` up to `end`. */
export function markGone(first: number, end: number): void {
  for (; first < end; first++) markSpriteDirty(shownSprites[first], shownXs[first], shownYs[first])
}
