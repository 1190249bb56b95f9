// The sprite lists are compared place by place, so a sprite that comes or goes would seem to move all after it.
import { markSpriteDirty } from "./dirty"
import { shownCount, shownSprites, shownXs, shownYs, spriteCount, xs, ys } from "./sprites"

/** A sprite this near to the one that had its place in the list is taken for the same thing. */
const SAME_THING_PIXELS = 6

/** Makes the list on show as long as the new one, by opening or closing a gap where they first part. */
export function alignLists(): void {
  const shorter = spriteCount < shownCount ? spriteCount : shownCount
  let first = 0
  while (
    first < shorter &&
    Math.abs(xs[first] - shownXs[first]) + Math.abs(ys[first] - shownYs[first]) <= SAME_THING_PIXELS
  )
    first++

  const added = spriteCount - shownCount
  if (added > 0) {
    for (let at = spriteCount - 1; at >= first; at--) {
      if (at >= first + added)
        setShown(at, shownSprites[at - added], shownXs[at - added], shownYs[at - added])
      else setShown(at, 0, xs[at], ys[at])
    }
  } else {
    for (let at = first; at < first - added; at++) markSpriteDirty(shownSprites[at], shownXs[at], shownYs[at])
    for (let at = first; at < spriteCount; at++)
      setShown(at, shownSprites[at - added], shownXs[at - added], shownYs[at - added])
  }
}

function setShown(at: number, sprite: number, x: number, y: number): void {
  shownSprites[at] = sprite
  shownXs[at] = x
  shownYs[at] = y
}
