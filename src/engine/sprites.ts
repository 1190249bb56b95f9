// Moving things. They are never drawn on the background, so nothing has to erase them: each window is a
// copy of the background with the sprites that cross it drawn on top.
import { drawSprite, openWindow, pixels, sheet, windowBytes } from "./canvas"
import { SLOT_OF_BIT } from "./data/tables"
import { Panel } from "./devices"
import { SPRITE_ENTRY_BYTES } from "./formats"
import {
  BLOCK_PIXELS,
  HEIGHT,
  LAST_BLOCK_PIXELS,
  PIXEL_BITS,
  ROW_STEP,
  WIDTH,
  WINDOW_BLOCKS,
  WINDOW_COST_PIXELS,
} from "./panel"

/** Games use the slots from 1 up to this one, which is the shell's. A higher slot is in front. */
export const TOP_SLOT = 27

/** Draws a slot's picture with its top left corner at (x, y). It must keep inside the slot's sprite's box. */
export type Painter = (x: number, y: number, slot: number) => void

// What `place` asked for, as one integer so that one comparison finds a change.
const Y_SHIFT = 10
const SPRITE_SHIFT = 20
const OFF_SCREEN = 256
const ORIGIN = (OFF_SCREEN << Y_SHIFT) + OFF_SCREEN
const COORDINATE_MASK = (1 << Y_SHIFT) - 1
/** No sheet has this sprite. A slot that shows it takes its width and height from `boxSizes`. */
const BOX = 255
const boxSizes = Buffer.alloc(2 * (TOP_SLOT + 1))
const wanted = new Array<number>(TOP_SLOT + 1)

// What is on the glass. A slot that waits its turn is still drawn here in other slots' windows.
const shown = Buffer.alloc(TOP_SLOT + 1)
const lefts = new Array<number>(TOP_SLOT + 1)
const tops = new Array<number>(TOP_SLOT + 1)
const rights = new Array<number>(TOP_SLOT + 1)
const bottoms = new Array<number>(TOP_SLOT + 1)
/** The slots on the glass, linked from back to front, starting at `inFront[0]`. */
const inFront = Buffer.alloc(TOP_SLOT + 1)

/** Set by a view after `clearScreen`, for a slot that is several pictures moving as one. */
export let painters: Painter[]
/** A bit for each slot that differs from the glass. */
export let waitingSlots = 0

let send: Panel["send"]

export function startSprites(panel: Panel): void {
  send = panel.send
}

export function clearSprites(): void {
  for (let slot = 0; slot <= TOP_SLOT; slot++) wanted[slot] = ORIGIN
  shown.fillAt(0, TOP_SLOT + 1, 0)
  inFront[0] = 0
  painters = []
  waitingSlots = 0
}

/** Gives a function that, after `clearScreen`, places every slot as it is now. */
export function keepSprites(): () => void {
  const keys = wanted.slice()
  const sizes = Buffer.from(boxSizes)
  const keptPainters = painters
  return () => {
    painters = keptPainters
    boxSizes.blitAt(0, sizes, 0, sizes.length)
    for (let slot = 1; slot <= TOP_SLOT; slot++) {
      wanted[slot] = keys[slot]
      if (keys[slot] !== ORIGIN) refresh(slot)
    }
  }
}

/** Shows a sprite with its top left corner at (x, y), in pixels. It costs a window only if that is news. */
export function place(slot: number, sprite: number, x: number, y: number): void {
  const key = (sprite << SPRITE_SHIFT) + (y << Y_SHIFT) + x + ORIGIN
  if (wanted[slot] === key) return
  wanted[slot] = key
  waitingSlots |= 1 << slot
}

/** Has a slot that has a painter sent as a box of any size, whether or not that is news. */
export function placeBox(slot: number, x: number, y: number, width: number, height: number): void {
  wanted[slot] = (BOX << SPRITE_SHIFT) + (y << Y_SHIFT) + x + ORIGIN
  boxSizes[2 * slot] = width
  boxSizes[2 * slot + 1] = height
  waitingSlots |= 1 << slot
}

export function hide(slot: number): void {
  place(slot, 0, 0, 0)
}

/** Has a slot sent again because its painter would now draw something else. */
export function refresh(slot: number): void {
  waitingSlots |= 1 << slot
}

/** Brings the glass up to date for the slot with this bit. One flat function: calls are dear on this path. */
export async function sendSlot(bit: number): Promise<void> {
  const slot = SLOT_OF_BIT[bit % 37]
  waitingSlots ^= bit
  const key = wanted[slot]
  const sprite = key >> SPRITE_SHIFT
  const wasShown = shown[slot]
  let left = (key & COORDINATE_MASK) - OFF_SCREEN
  let top = ((key >> Y_SHIFT) & COORDINATE_MASK) - OFF_SCREEN
  const sizes = sprite === BOX ? boxSizes : sheet
  const entry = sprite === BOX ? 2 * slot : sprite * SPRITE_ENTRY_BYTES
  let right = left + sizes[entry]
  let bottom = top + sizes[entry + 1]
  const oldLeft = lefts[slot]
  const oldTop = tops[slot]
  const oldRight = rights[slot]
  const oldBottom = bottoms[slot]
  shown[slot] = sprite
  lefts[slot] = left
  tops[slot] = top
  rights[slot] = right
  bottoms[slot] = bottom

  if (!sprite !== !wasShown) {
    let behind = 0
    while (inFront[behind] && inFront[behind] < slot) behind = inFront[behind]
    if (sprite) inFront[slot] = inFront[behind]
    inFront[behind] = sprite ? slot : inFront[slot]
  }
  if (wasShown) {
    const dx = left - oldLeft
    const dy = top - oldTop
    if (sprite && dx * dx + dy * dy < WINDOW_COST_PIXELS) {
      if (dx > 0) left = oldLeft
      if (dy > 0) top = oldTop
      if (oldRight > right) right = oldRight
      if (oldBottom > bottom) bottom = oldBottom
    } else {
      for (let x = oldLeft; x < oldRight;) x = await sendWindow(x, oldTop, oldRight, oldBottom)
    }
  }
  if (sprite) while (left < right) left = await sendWindow(left, top, right, bottom, sprite === BOX)
}

/** Sends as many of a rectangle's columns as fit in one window, and gives the first that is left. */
export async function sendWindow(
  left: number,
  top: number,
  right: number,
  bottom: number,
  isBox?: boolean,
): Promise<number> {
  let end = right
  if (left < 0) left = 0
  if (end > WIDTH) end = WIDTH
  if (top < 0) top = 0
  if (bottom > HEIGHT) bottom = HEIGHT
  if (left >= end || top >= bottom) return right
  if (ROW_STEP > 1) top &= -ROW_STEP
  const height = (bottom - top + 7) & -8
  bottom = top + height
  if (ROW_STEP === 1) {
    if (bottom > HEIGHT) {
      bottom = HEIGHT
      top = HEIGHT - height
    }
  }
  const blockWidth = Math.idiv(BLOCK_PIXELS, height)
  // Each part of a box would run its painter again. Only a mono window has no buffer of a fixed size.
  if (end - left > blockWidth * WINDOW_BLOCKS && !(PIXEL_BITS === 1 && isBox))
    end = left + blockWidth * WINDOW_BLOCKS
  if (LAST_BLOCK_PIXELS) {
    const lacking = Math.idiv(LAST_BLOCK_PIXELS - 1, height) - ((end - left - 1) % blockWidth)
    if (lacking > 0) left -= lacking
    if (left < 0) {
      end -= left
      left = 0
    }
  }

  openWindow(left, top, end - left, height)
  for (let slot = inFront[0]; slot; slot = inFront[slot]) {
    if (tops[slot] < bottom && bottoms[slot] > top && lefts[slot] < end && rights[slot] > left) {
      const painter = painters[slot]
      if (painter) painter(lefts[slot] - left, tops[slot] - top, slot)
      else drawSprite(shown[slot], lefts[slot] - left, tops[slot] - top)
    }
  }
  await send(left, top, end - left, height, pixels, windowBytes)
  return end
}
