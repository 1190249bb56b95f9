// Sprites in numbered slots, which stay where they were placed. Each frame draws them all with `drawSprite`.
import { useRetainedLayer } from "../../engine/graphics/screen"
import { drawShape } from "../../engine/graphics/shapes"
import { heights, widths } from "../../engine/graphics/sheet"
import { drawSprite, drawSprites } from "../../engine/graphics/sprites"
import { drawOnFrame } from "../painting"

/** Slots count from 1 up to this one. A higher slot is in front. */
export const TOP_SLOT = 27
/** Always 0, since every frame is sent whole. */
export const waitingSlots = 0

/** Draws a slot's picture with its top left corner at (x, y). It must keep inside the slot's sprite's box. */
export type Painter = (x: number, y: number, slot: number) => void

/** Marks a slot that holds a box and not a sprite. The bits below it are the box's width and height. */
const BOX = 1 << 16
const DENSE_FRAMES = 60

/** Set by a view after `clearScreen`, for a slot that is several pictures moving as one. */
export let painters: Painter[] = []

// Indexed by slot.
let sprites: number[] = []
let xs: number[] = []
let ys: number[] = []
/** Counts the changes to what a slot's painter draws. */
const versions = Buffer.alloc(TOP_SLOT + 1)
/** The slots with painters in this frame, in the order that they are painted. */
const paintedSlots = Buffer.alloc(TOP_SLOT + 1)
let painted = 0
/**
 * When few slots are hidden, it is quicker to list them all in one call. That is done for `denseFrames` more
 * frames, as long as `sprites` keeps this length.
 */
let denseLength = 0
let denseFrames = 0

useRetainedLayer({ draw: drawSlots, clear: clearSlots, keep: keepSlots })

/** Shows a sprite with its top left corner at (x, y), in pixels, until the slot is next placed or hidden. */
export function place(slot: number, sprite: number, x: number, y: number): void {
  sprites[slot] = sprite
  xs[slot] = x | 0
  ys[slot] = y | 0
}

/** Shows a slot that has a painter as a box of any size, and marks it dirty. */
export function placeBox(slot: number, x: number, y: number, width: number, height: number): void {
  denseFrames = 0
  place(slot, BOX | (width << 8) | height, x, y)
  refresh(slot)
}

export function hide(slot: number): void {
  place(slot, 0, 0, 0)
}

/** Marks a slot dirty, because its painter would now draw something else. */
export function refresh(slot: number): void {
  versions[slot]++
}

function drawSlots(): void {
  const end = sprites.length
  if (painters.length) drawWithPainters(end)
  else if (denseFrames && end === denseLength) {
    denseFrames--
    drawSprites(sprites, xs, ys, 1, end)
  } else drawOneByOne(end)
}

function drawOneByOne(end: number): void {
  let hidden = 0
  for (let slot = 1; slot < end; slot++) {
    const sprite = sprites[slot]
    if (sprite && sprite < BOX) drawSprite(sprite, xs[slot], ys[slot])
    else if (sprite) hidden = end
    else {
      // A slot that was never placed has no position yet.
      if (sprite === undefined) place(slot, 0, 0, 0)
      hidden++
    }
  }
  xs[end] = ys[end] = 0
  denseLength = end
  denseFrames = 3 * hidden < end - 1 ? DENSE_FRAMES : 0
}

function drawWithPainters(end: number): void {
  let boxes = (painted = 0)
  for (let slot = 1; slot < end; slot++) {
    const sprite = sprites[slot]
    if (!sprite) continue
    if (painters[slot]) {
      const width = sprite & BOX ? (sprite >> 8) & 255 : widths[sprite]
      const height = sprite & BOX ? sprite & 255 : heights[sprite]
      const content = ((sprite & 255) << 13) | (slot << 8) | versions[slot]
      paintedSlots[boxes++] = slot
      drawShape(paintSlot, content, xs[slot], ys[slot], width, height, 0)
    } else if (sprite < BOX) drawSprite(sprite, xs[slot], ys[slot])
  }
}

function paintSlot(x: number, y: number): void {
  const slot = paintedSlots[painted++]
  drawOnFrame(true)
  painters[slot](x, y, slot)
  drawOnFrame(false)
}

function clearSlots(): void {
  sprites = []
  painters = []
  denseFrames = 0
  drawOnFrame(false)
}

function keepSlots(): () => void {
  const keptSprites = sprites
  const keptXs = xs
  const keptYs = ys
  const keptPainters = painters
  xs = []
  ys = []
  return () => {
    sprites = keptSprites
    xs = keptXs
    ys = keptYs
    painters = keptPainters
  }
}
