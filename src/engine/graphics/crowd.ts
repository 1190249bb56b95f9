// Listing an entry and working out its window take longer than drawing it. While a scene is so crowded that the whole
// frame is sent anyway, that work is left out.
import { FRAME_COST_PIXELS, markAllDirty, windowCost } from "./dirty"
import { PIXELS_PER_MS } from "./display"
import { drawnCount, MAX_ENTRIES, unlisted } from "./list"

/** Fewer crowded frames in a row, such as an explosion's, change nothing. */
const MIN_STREAK = 3
/** The wait before windows are tried again doubles each time that they cost too much, up to 2 to the power of this. */
const MAX_STREAK = 6
/** With more entries than this, trying is so slow that the wait is the longest at once. */
const LARGE_CROWD = 28
const PIXELS_PER_ENTRY = PIXELS_PER_MS >> 4
/** A view that has painted under a frame with no list is given a list for this many frames. */
const LISTED_FRAMES = 250

/** How many more frames are to be sent whole without trying windows. The last is listed, for the next to be compared. */
let crowdedFrames = 0
/** The frames in a row whose windows cost too much. */
let streak = 0
/** How many more frames are listed however crowded they are. A host sets it to see their entries. */
export let listedFrames = 0

/** As a frame starts. Returns how many of its entries to list. */
export function planFrame(): number {
  if (crowdedFrames) markAllDirty()
  return crowdedFrames > 1 && !listedFrames ? 0 : MAX_ENTRIES
}

/** When a frame's windows are known. */
export function judgeFrame(): void {
  if (listedFrames) listedFrames--
  if (crowdedFrames > 1) crowdedFrames--
  else if (unlisted) crowdedFrames = 1 << MAX_STREAK
  else if (crowdedFrames) crowdedFrames = 0
  // Working windows out takes about a quarter as long as sending them.
  else if (windowCost + (windowCost >> 2) + drawnCount * PIXELS_PER_ENTRY > FRAME_COST_PIXELS) {
    if (streak >= MIN_STREAK - 1 && drawnCount > LARGE_CROWD) streak = MAX_STREAK
    else if (streak < MAX_STREAK) streak++
    if (streak >= MIN_STREAK) crowdedFrames = 1 << streak
  } else streak = 0
}

/** Has the next frames listed, unless they have too many entries. */
export function insistOnList(): void {
  listedFrames = LISTED_FRAMES
}

export function forgetCrowd(): void {
  crowdedFrames = streak = 0
}
