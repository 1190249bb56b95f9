// The list of what the panel shows, from back to front. As a frame is drawn, each entry is compared with the one in
// its place and replaces it, and whatever differs is marked dirty.
import { latchButtons } from "../platform/input"
import { allDirty, markDirty, markEntryDirty, windowCount } from "./dirty"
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
const SAME_THING_PIXELS = 10
/** A long list takes longer than a short press lasts, so the buttons are read after this many entries. */
const ENTRIES_PER_POLL = 10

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
/** The first change at this entry or later reads the buttons. */
let pollEntry = 0
let polledEntry = 0

/** Starts a frame that lists up to about `most` entries. */
export function startList(most: number): void {
  limit = most
  // Each window so far stands for some painting.
  pollEntry = ENTRIES_PER_POLL - 2 * windowCount
  polledEntry = 0
  unlisted = !most
}

export function rewindList(): void {
  if (drawnCount > shownCount) shownCount = drawnCount
  drawnCount = 0
  unlisted = false
}

/** Marks and drops those of the last frame's entries that nothing has replaced. */
export function endList(): void {
  if (drawnCount < shownCount) removeEntries(shownCount - drawnCount)
}

/** Lists the frame's next entry. The build copies it into `drawSprite`, so one that stands still costs no call. */
export function listEntry(entry: number, x: number, y: number): void {
  const oldX = xs[drawnCount]
  const oldY = ys[drawnCount]
  if (entry !== entries[drawnCount]) replaceEntry(entry, x, y)
  else if (x !== oldX || y !== oldY) moveEntry(entry, x, y, oldX, oldY)
  drawnCount++
}

function moveEntry(entry: number, x: number, y: number, oldX: number, oldY: number): void {
  if (drawnCount >= pollEntry) pollButtons()
  const across = Math.abs(x - oldX)
  const down = Math.abs(y - oldY)
  if (across + down <= JUMP_PIXELS) {
    xs[drawnCount] = x
    ys[drawnCount] = y
    if (allDirty) return
    // One rectangle takes in both places.
    if (oldX < x) x = oldX
    if (oldY < y) y = oldY
    if (entry > LOW_BYTE || (PIXEL_BITS === 1 && margins[entry])) markEntryDirty(entry, x, y, across, down)
    else markDirty(x, y, x + across + widths[entry], y + down + heights[entry])
  } else replaceEntry(entry, x, y)
}

function pollButtons(): void {
  polledEntry = drawnCount
  pollEntry = drawnCount + ENTRIES_PER_POLL
  latchButtons()
}

/** For an entry that has changed its look, come or jumped, or that follows some that have gone. */
function replaceEntry(entry: number, x: number, y: number): void {
  // It takes twice as long as a move.
  if (drawnCount >= --pollEntry) pollButtons()
  if (drawnCount >= limit) unlisted = true
  x |= 0
  y |= 0
  if (!allDirty) {
    if (drawnCount < shownCount && (isNear(drawnCount, x, y) || findAgain(entry, x, y)))
      markChange(entry, x, y)
    else markEntryDirty(entry, x, y, 0, 0)
  }
  entries[drawnCount] = entry
  xs[drawnCount] = x
  ys[drawnCount] = y
}

function isNear(at: number, x: number, y: number): boolean {
  return Math.abs(x - xs[at]) + Math.abs(y - ys[at]) <= SAME_THING_PIXELS
}

/** Gets back in step: drops what is before this entry in the last frame, or if it is new makes room and returns false. */
function findAgain(entry: number, x: number, y: number): boolean {
  const end = drawnCount + LOOK_AHEAD < shownCount ? drawnCount + LOOK_AHEAD : shownCount - 1
  for (let at = drawnCount; at < end;) {
    if (entries[++at] === entry && isNear(at, x, y)) {
      removeEntries(at - drawnCount)
      return true
    }
  }
  shiftEntries(1)
  return false
}

/** Marks an entry and the one near it that it replaces. */
function markChange(entry: number, x: number, y: number): void {
  const old = entries[drawnCount]
  const across = Math.abs(x - xs[drawnCount])
  const down = Math.abs(y - ys[drawnCount])
  if (entry === old && !(across | down)) return
  if (xs[drawnCount] < x) x -= across
  if (ys[drawnCount] < y) y -= down
  markEntryDirty(entry, x, y, across, down)
  // An animation's pictures are mostly of one size.
  if (
    PIXEL_BITS === 1 ||
    (entry | old) > LOW_BYTE ||
    widths[old] > widths[entry] ||
    heights[old] > heights[entry]
  )
    markEntryDirty(old, x, y, across, down)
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

/** About how much of `ms`, the time that it took to make the last frame, came after it last read the buttons. */
export function sinceListPolled(ms: number): number {
  return polledEntry ? Math.idiv(ms * (shownCount - polledEntry + 2), shownCount) : ms
}
