// The list of what the panel shows, from back to front. As a frame is drawn, each entry is compared with the one in
// its place and replaces it, and whatever differs is marked dirty.
import { allDirty, markDirty, markEntryDirty } from "./dirty"
import { JUMP_PIXELS, PIXEL_BITS } from "./display"
import { LOW_BYTE } from "./entry"
import { heights, margins, widths } from "./sheet"

/** Room is reserved for this many entries. A longer list grows on the heap. */
const USUAL_ENTRIES = 36
/** Comparing more than this takes longer than sending the whole frame. */
export const MAX_ENTRIES = 100
/** How many entries of the last frame may have gone at one place. */
const LOOK_AHEAD = 6
/** An entry this near to one of the last frame is taken for the same thing. */
const SAME_THING_PIXELS = 8

// This frame's up to `drawnCount`, and then the last frame's.
export const entries = new Array<number>(USUAL_ENTRIES)
export const xs = new Array<number>(USUAL_ENTRIES)
export const ys = new Array<number>(USUAL_ENTRIES)
export let drawnCount = 0
/** Where the last frame's entries end. The arrays end here or at `drawnCount`, whichever is later. */
export let shownCount = USUAL_ENTRIES
/** The rest of this frame is not being listed, so all of it will be sent. False between frames. */
export let unlisted = false
let limit = 0

/** Starts a frame that lists up to about `most` entries. */
export function startList(most: number): void {
  rewindList()
  limit = most
  unlisted = !most
}

export function rewindList(): void {
  if (drawnCount > shownCount) shownCount = drawnCount
  drawnCount = 0
  unlisted = false
}

export function setUnlisted(is: boolean): void {
  unlisted = is
}

/** Marks and drops those of the last frame's entries that nothing has replaced. */
export function endList(): void {
  if (drawnCount < shownCount) removeEntries(shownCount - drawnCount)
}

/** Lists the frame's next entry. It runs for every sprite, so the usual cases make no call. */
export function listEntry(entry: number, x: number, y: number): void {
  const oldX = xs[drawnCount]
  const oldY = ys[drawnCount]
  if (entry !== entries[drawnCount]) replaceEntry(entry, x | 0, y | 0)
  else if (x !== oldX || y !== oldY) {
    let right = Math.abs(x - oldX)
    let bottom = Math.abs(y - oldY)
    if (right + bottom <= JUMP_PIXELS && !allDirty) {
      xs[drawnCount] = x
      ys[drawnCount] = y
      // One rectangle takes in both places.
      if (oldX < x) x = oldX
      if (oldY < y) y = oldY
      if (entry <= LOW_BYTE && (PIXEL_BITS > 1 || !margins[entry])) {
        right += x + widths[entry]
        bottom += y + heights[entry]
        markDirty(x, y, right, bottom)
      } else markEntryDirty(entry, x, y, right, bottom)
    } else replaceEntry(entry, x | 0, y | 0)
  }
  drawnCount++
}

/** For an entry that has changed its look, come or jumped, or whose neighbours have. */
function replaceEntry(entry: number, x: number, y: number): void {
  if (drawnCount >= limit) unlisted = true
  if (!allDirty) {
    if (drawnCount < shownCount && realign(entry, x, y)) return
    markEntryDirty(entry, x, y, 0, 0)
  }
  entries[drawnCount] = entry
  xs[drawnCount] = x
  ys[drawnCount] = y
}

/**
 * Gets back in step with the last frame, and marks what this entry replaces. Returns true if the last frame had it
 * just so.
 */
function realign(entry: number, x: number, y: number): boolean {
  let near = JUMP_PIXELS
  for (let at = drawnCount; at <= drawnCount + LOOK_AHEAD && at < shownCount; at++) {
    const distance = Math.abs(x - xs[at]) + Math.abs(y - ys[at])
    if (distance <= near) {
      if (at > drawnCount) removeEntries(at - drawnCount)
      if (!distance && entry === entries[drawnCount]) return true
      markEntryDirty(entries[drawnCount], xs[drawnCount], ys[drawnCount], 0, 0)
      return false
    }
    near = SAME_THING_PIXELS
  }
  shiftEntries(1)
  return false
}

/** Marks and drops the next `count` of the last frame's entries. */
function removeEntries(count: number): void {
  for (let at = drawnCount; at < drawnCount + count && !allDirty; at++)
    markEntryDirty(entries[at], xs[at], ys[at], 0, 0)
  shiftEntries(-count)
}

/** Moves the last frame's remaining entries along, or back if `by` is negative. */
function shiftEntries(by: number): void {
  entries.insert(drawnCount, by)
  xs.insert(drawnCount, by)
  ys.insert(drawnCount, by)
  shownCount += by
}
