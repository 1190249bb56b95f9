// A few words in front of a game: the demo's mark, or the frame rate.
import { millis } from "@devicescript/core"
import { setOverlay } from "../engine/graphics/screen"
import { drawLabel } from "../engine/graphics/labels"
import { frameMs } from "../engine/loop/clock"
import { framesShown } from "../engine/loop/frame"
import { OVERLAY_Y, VALUE_COLOUR } from "./data/pages"

const UPDATE_TICKS = 60

let badgeWords: string
let badgeX = 0
let badgeY = 0

// Since the last update.
let ticks = 0
let worstMs = 0
let countedFrom = 0
let countedAt = 0

/** Shows the words until the shell's page next changes. */
export function showBadge(words: string, x: number, y: number): void {
  badgeWords = words
  badgeX = x
  badgeY = y
  setOverlay(drawBadge)
}

function drawBadge(): void {
  drawLabel(badgeWords, badgeX, badgeY, VALUE_COLOUR, 0)
}

/** Restarts the frame-rate count, when a run starts or resumes. */
export function restartFrameCount(): void {
  countedFrom = framesShown
  countedAt = millis()
  worstMs = ticks = 0
}

/** Once a tick of play. Shows the frames a second, and the longest tick, since the last update. */
export function showFrameRate(): void {
  if (ticks && frameMs > worstMs) worstMs = frameMs
  if (++ticks < UPDATE_TICKS) return
  const perSecond = Math.round((1000 * (framesShown - countedFrom)) / (millis() - countedAt))
  showBadge(`${perSecond}FPS ${worstMs}MS`, 0, OVERLAY_Y)
  restartFrameCount()
}
