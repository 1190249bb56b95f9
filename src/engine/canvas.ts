// Where drawing goes: the background, which is kept, or a window on its way to the panel.
//
// The VM copies 4-bit images wrongly and 1-bit images well. So each target has two views of one buffer:
// `pixels` in the panel's depth, and `bits`, a 1-bit image that is PIXEL_BITS times as tall.
import { Image } from "@devicescript/graphics"
import { HAS_INK, HAS_MASK, SPRITE_ENTRY_BYTES } from "./formats"
import { HEIGHT, PIXEL_BITS, WIDTH, WINDOW_PIXELS } from "./panel"
import { changingScreen, keepListening, touch } from "./regions"

const backgroundBytes = Buffer.alloc((WIDTH * HEIGHT * PIXEL_BITS) / 8)
export const background = Image.alloc(WIDTH, HEIGHT, PIXEL_BITS as 1 | 4, backgroundBytes)
export const backgroundBits = Image.alloc(WIDTH, HEIGHT * PIXEL_BITS, 1, backgroundBytes)
export let windowBytes = Buffer.alloc(PIXEL_BITS === 1 ? 1 : WINDOW_PIXELS / 2)

// Looking a native function up by name takes longer than calling it.
const allocImage = Image.alloc
const allocBuffer = Buffer.alloc

export let pixels = background
let bits = backgroundBits

export let sheet: Buffer
let masks: Image[]
let inks: Image[]

/** Replaces the sprites in use. Their pixels stay in flash. */
export function loadSprites(packed: Buffer): void {
  sheet = packed
  masks = new Array<Image>(packed[0])
  inks = new Array<Image>(packed[0])
  for (let sprite = 1; sprite < packed[0]; sprite++) {
    const entry = sprite * SPRITE_ENTRY_BYTES
    const width = packed[entry]
    const height = packed[entry + 1]
    const kind = packed[entry + 2]
    let offset = packed.getAt(entry + 3, "u16")
    if (kind & HAS_MASK) {
      masks[sprite] = Image.alloc(width, height, 1, packed, offset)
      offset += width * ((height + 7) >> 3)
    }
    if (kind & HAS_INK) inks[sprite] = Image.alloc(width, height * PIXEL_BITS, 1, packed, offset)
  }
}

/** Like all drawing but `paint`, this reaches the panel only inside a painted or touched rectangle. */
export function drawSprite(sprite: number, x: number, y: number): void {
  const mask = masks[sprite]
  const ink = inks[sprite]
  if (mask) {
    pixels.drawTransparentImage(mask, x, y, sheet[sprite * SPRITE_ENTRY_BYTES + 2] & 15)
    if (ink) bits.drawTransparentImage(ink, x, y * PIXEL_BITS)
  } else if (ink) bits.drawImage(ink, x, y * PIXEL_BITS)
  if (changingScreen) keepListening()
}

/** Fills a rectangle of the background, and has it sent along with whatever is drawn in it next. */
export function paint(x: number, y: number, width: number, height: number, colour: number): void {
  background.fillRect(x, y, width, height, colour)
  touch(x, y, width, height)
}

/**
 * Turns drawing to a copy of part of the background, whose height is a multiple of 8. The VM sends only
 * whole images and whole buffers, so each transfer needs its own of just this size.
 */
export function openWindow(x: number, y: number, width: number, height: number): void {
  if (PIXEL_BITS === 1) {
    windowBytes = allocBuffer(1 + width * (height >> 3))
    bits = allocImage(width, height, 1, windowBytes, 1)
    pixels = bits
  } else {
    bits = allocImage(width, height * PIXEL_BITS, 1, windowBytes)
    pixels = allocImage(width, height, 4, windowBytes)
  }
  bits.drawImage(backgroundBits, -x, -y * PIXEL_BITS)
}

/** Turns drawing back to the background, after any number of windows. */
export function closeWindow(): void {
  pixels = background
  bits = backgroundBits
  if (PIXEL_BITS === 1) windowBytes = undefined
}
