// The frame that is being drawn. The first drawing call clears it to the background.
import { backgroundBytes, frame, frameBits, frameBytes, SCREEN_BYTES } from "./buffers"
import { planFrame } from "./crowd"
import { setPainted } from "./dirty"
import { PIXEL_BITS } from "./display"
import { KIND_SHIFT, Renderer } from "./entry"
import { drawnCount, entries, listEntry, rewindList, startList, unlisted, xs, ys } from "./list"
import { panelColour } from "./panel-colour"
import { stampSprite } from "./sheet"

// The VM binds a method when it is read, which saves looking it up at every call.
const copyToFrame = frameBytes.blitAt

/** Indexed by kind, once one has been listed. A program thus holds the code of only those that it uses. */
const renderers: Renderer[] = []

/** Nothing has been drawn since the last frame was finished. */
export let betweenFrames = true
let isRedrawing = false

/** Draws an entry that is no plain sprite, at this place on the screen. */
export function drawEntry(entry: number, x: number, y: number, renderer: Renderer): void {
  if (betweenFrames) startFrame()
  renderer(entry, x, y)
  if (unlisted) return
  renderers[entry >> KIND_SHIFT] = renderer
  listEntry(entry, x, y)
}

/** As `panelColour`, without the call for a colour that is this panel's already. */
export function pixelOf(colour: number): number {
  return (colour & ((1 << PIXEL_BITS) - 1)) === colour ? colour : panelColour(colour)
}

export function startFrame(): void {
  betweenFrames = false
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
  for (let at = 0; at < drawnCount; at++) {
    const renderer = renderers[entries[at] >> KIND_SHIFT]
    if (renderer) renderer(entries[at], xs[at], ys[at])
    else stampSprite(frame, frameBits, entries[at], xs[at], ys[at])
  }
}

/** The same, for a frame with no list. The view paints again too, but the frame has all of that already. */
export function redrawView(draw?: () => void): void {
  clearFrame()
  isRedrawing = true
  if (draw) draw()
  isRedrawing = false
}

/** For a new screen. */
export function dropDrawing(): void {
  if (!isRedrawing) leaveFrame()
}

/** Whatever is drawn next starts a frame. */
export function leaveFrame(): void {
  betweenFrames = true
  rewindList()
}
