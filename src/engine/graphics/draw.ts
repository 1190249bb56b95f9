// Puts entries on the frame, which the first of them clears to the background. This is the hottest path of all.
import { latchButtons } from "../platform/input"
import { backgroundBytes, frame, frameBits, frameBytes, SCREEN_BYTES } from "./buffers"
import { planFrame } from "./crowd"
import { setPainted } from "./dirty"
import { PIXEL_BITS } from "./display"
import { KIND_SHIFT, Renderer } from "./entry"
import { drawnCount, entries, listEntry, rewindList, setUnlisted, startList, unlisted, xs, ys } from "./list"
import { panelColour } from "./panel-colour"
import { checkSprite, clearOutline, colours, inks, margins, masks } from "./sheet"

/** A crowded frame takes longer to draw than a short press lasts, so the buttons are read meanwhile. */
const DRAWS_TO_FIRST_POLL = 12
const DRAWS_PER_POLL = 24

// The VM binds a method when it is read, which saves looking it up at every call.
const copyToFrame = frameBytes.blitAt
const drawMask = frame.drawTransparentImage
const drawInk = frameBits.drawTransparentImage
const drawSolid = frameBits.drawImage

/** Indexed by kind, once one has been drawn. A program thus holds the code of only those that it uses. */
const renderers: Renderer[] = []

/** Nothing has been drawn since the last frame was finished. */
export let betweenFrames = true
/** One countdown serves for both of the things that `pause` does. */
let drawsToPause = 0

/** Draws a sprite, or with a `renderer` any other entry, at this place on the screen. */
export function drawEntry(entry: number, x: number, y: number, renderer?: Renderer): void {
  if (drawsToPause) drawsToPause--
  else pause()
  if (renderer) {
    renderers[entry >> KIND_SHIFT] = renderer
    renderer(entry, x, y)
  } else {
    const mask = masks[entry]
    const ink = inks[entry]
    if (mask) {
      if (PIXEL_BITS === 1) drawMask(mask, x, y)
      else if (ink) {
        drawMask(mask, x, y, 0)
        drawInk(ink, x, y * PIXEL_BITS)
      } else drawMask(mask, x, y, colours[entry])
    } else if (ink) {
      if (PIXEL_BITS > 1) drawSolid(ink, x, y * PIXEL_BITS)
      else if (margins[entry]) {
        clearOutline(frame, entry, x, y)
        drawInk(ink, x, y)
      } else drawSolid(ink, x, y)
    } else if (entry !== 0) checkSprite(entry)
  }
  if (unlisted) return
  listEntry(entry, x, y)
}

/** As `panelColour`, without the call for a colour that is this panel's already. */
export function pixelOf(colour: number): number {
  return (colour & ((1 << PIXEL_BITS) - 1)) === colour ? colour : panelColour(colour)
}

function pause(): void {
  if (betweenFrames) startFrame()
  else {
    drawsToPause = DRAWS_PER_POLL
    latchButtons()
  }
}

export function startFrame(): void {
  betweenFrames = false
  drawsToPause = DRAWS_TO_FIRST_POLL
  startList(planFrame())
  clearFrame()
}

function clearFrame(): void {
  copyToFrame(0, backgroundBytes, 0, SCREEN_BYTES)
  setPainted(false)
}

/** Draws this frame's list again, over a background that has changed under it. */
export function redrawList(): void {
  clearFrame()
  setUnlisted(true)
  for (let at = 0; at < drawnCount; at++)
    drawEntry(entries[at], xs[at], ys[at], renderers[entries[at] >> KIND_SHIFT])
  setUnlisted(false)
}

/** Whatever is drawn next starts a frame. */
export function leaveFrame(): void {
  betweenFrames = true
  drawsToPause = 0
  rewindList()
}
