// The dirty rectangles: the parts of the frame that differ from the panel. Each is sent as one window.
import { COLUMN_COST_PIXELS, HEIGHT, MERGE_GAP, PIXEL_BITS, WIDTH, WINDOW_COST_PIXELS } from "./display"
import { entryHeight, entryWidth, LOW_BYTE } from "./entry"
import { heights, margins, widths } from "./sheet"

/** What sending the whole frame costs, in pixels. The windows of one frame never cost more. */
export const FRAME_COST_PIXELS = WIDTH * HEIGHT + WINDOW_COST_PIXELS
const MAX_WINDOWS = (FRAME_COST_PIXELS / WINDOW_COST_PIXELS) | 0
/** Past this, working out the rest of the windows costs more than they can save. */
const MAX_COST_PIXELS = FRAME_COST_PIXELS - (FRAME_COST_PIXELS >> 3)
/** Once windows cost this much, one round them all may cost less. */
const HEAVY_COST_PIXELS = (FRAME_COST_PIXELS / 2) | 0
/** Beside no rectangle that can be seen. */
const NOWHERE = 0x10000

// By window, clipped to the screen.
export const windowLefts = Buffer.alloc(MAX_WINDOWS)
export const windowTops = Buffer.alloc(MAX_WINDOWS)
export const windowWidths = Buffer.alloc(MAX_WINDOWS)
export const windowHeights = Buffer.alloc(MAX_WINDOWS)
export let windowCount = 0
/** In pixels, of all the windows so far. */
export let windowCost = 0
/** The whole frame is to be sent, so nothing more needs marking. */
export let allDirty = false
/** The background has changed since it was copied to the frame. */
export let painted = false

// The newest rectangle, which still grows to take in its neighbours.
let openLeft = NOWHERE
let openTop = NOWHERE
let openRight = NOWHERE
let openBottom = NOWHERE
// The span: the box round all the windows.
let spanLeft = WIDTH
let spanTop = HEIGHT
let spanRight = 0
let spanBottom = 0

/** Marks the whole frame dirty, as after a change to all of the background. */
export function markAllDirty(): void {
  allDirty = painted = true
}

export function setPainted(is: boolean): void {
  painted = is
}

/** Marks a rectangle dirty, in a frame that is not `allDirty`. It may lie partly or wholly off the screen. */
export function markDirty(left: number, top: number, right: number, bottom: number): void {
  do {
    // Things that are drawn in turn are often parts of one picture, so only the newest rectangle is tried.
    if (
      left - openRight < MERGE_GAP &&
      openLeft - right < MERGE_GAP &&
      top - openBottom < MERGE_GAP &&
      openTop - bottom < MERGE_GAP
    ) {
      if (left < openLeft) openLeft = left
      if (top < openTop) openTop = top
      if (right > openRight) openRight = right
      if (bottom > openBottom) openBottom = bottom
      return
    }
    if (openLeft < WIDTH) closeRectangle()
  } while (windowCost > HEAVY_COST_PIXELS && openSpan())
  openLeft = left
  openTop = top
  openRight = right
  openBottom = bottom
}

/**
 * Marks the box of an entry at (x, y) dirty, with any outline, and stretched by this much to the right and down.
 * Entry 0 has no size, so it marks any rectangle.
 */
export function markEntryDirty(entry: number, x: number, y: number, right: number, bottom: number): void {
  if (allDirty) return
  if (entry > LOW_BYTE && entryWidth(entry)) {
    right += x + entryWidth(entry)
    bottom += y + entryHeight(entry)
  } else {
    right += x + widths[entry & LOW_BYTE]
    bottom += y + heights[entry & LOW_BYTE]
    if (PIXEL_BITS === 1) {
      if (entry > LOW_BYTE || margins[entry]) {
        x--
        y--
        right++
        bottom++
      }
    }
  }
  markDirty(x, y, right, bottom)
}

function closeRectangle(): void {
  // Only what is outside the span can be off the screen.
  if (openLeft < spanLeft) {
    if (openLeft < 0) openLeft = 0
    spanLeft = openLeft
  }
  if (openTop < spanTop) {
    if (openTop < 0) openTop = 0
    spanTop = openTop
  }
  if (openRight > spanRight) {
    if (openRight > WIDTH) openRight = WIDTH
    spanRight = openRight
  }
  if (openBottom > spanBottom) {
    if (openBottom > HEIGHT) openBottom = HEIGHT
    spanBottom = openBottom
  }
  const width = openRight - openLeft
  const height = openBottom - openTop
  if (width > 0 && height > 0) {
    windowCost += costOf(width, height)
    if (windowCost > MAX_COST_PIXELS) allDirty = true
    else {
      windowLefts[windowCount] = openLeft
      windowTops[windowCount] = openTop
      windowWidths[windowCount] = width
      windowHeights[windowCount] = height
      windowCount++
    }
  }
}

/** Replaces all the windows by their span, as the newest rectangle, if that costs less. */
function openSpan(): boolean {
  const cost = costOf(spanRight - spanLeft, spanBottom - spanTop)
  if (cost >= windowCost || cost > MAX_COST_PIXELS) return false
  // The last window may have been one too many.
  allDirty = false
  windowCount = windowCost = 0
  openLeft = spanLeft
  openTop = spanTop
  openRight = spanRight
  openBottom = spanBottom
  return true
}

/** Of sending a window of this size. */
export function costOf(width: number, height: number): number {
  return width * (height + COLUMN_COST_PIXELS) + WINDOW_COST_PIXELS
}

/** Makes a window of the newest rectangle. */
export function closeWindows(): void {
  markEntryDirty(0, NOWHERE, NOWHERE, 0, 0)
  openLeft = openRight = NOWHERE
}

/** Replaces the windows by one of the whole frame, if all of it is dirty. */
export function finishWindows(): void {
  if (!allDirty) return
  setOnlyWindow(0, WIDTH)
  windowCost = FRAME_COST_PIXELS
}

/** Replaces the list of windows with one of full height. */
export function setOnlyWindow(left: number, width: number): void {
  windowLefts[0] = left
  windowTops[0] = 0
  windowWidths[0] = width
  windowHeights[0] = HEIGHT
  windowCount = 1
}

/** Once the windows have been sent. */
export function markClean(): void {
  windowCount = windowCost = spanRight = spanBottom = 0
  spanLeft = WIDTH
  spanTop = HEIGHT
  allDirty = false
}
