// A few words in front of a game: the demo's mark, or the frame rate.
import { millis } from "@devicescript/core"
import { Font } from "../engine/formats"
import { setOverlay } from "../engine/graphics/screen"
import { drawRect, drawText } from "../engine/graphics/shapes"
import { textImage } from "../engine/graphics/text"
import { frameMs, framesShown } from "../engine/loop"
import { OVERLAY_Y, VALUE_COLOUR } from "./data/pages"

const UPDATE_TICKS = 60
/** Around the words, in pixels. */
const MARGIN = 1
const BADGE_HEIGHT = 5 + 2 * MARGIN

let badgeWords: string
let badgeX = 0
let badgeY = 0
let badgeWidth = 0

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
  badgeWidth = textImage(words, Font.Small).width + MARGIN
  setOverlay(drawBadge)
}

function drawBadge(): void {
  drawRect(badgeX, badgeY, badgeWidth, BADGE_HEIGHT, 0)
  drawText(badgeWords, badgeX + MARGIN, badgeY + MARGIN, VALUE_COLOUR)
}

/** As a run starts or goes on after a pause. */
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
