// Parts of the colour frame as images of their own, since the VM sends only whole images.
import { Image } from "@devicescript/graphics"
import { frameBits, frameBytes } from "../engine/graphics/buffers"
import { HEIGHT, PIXEL_BITS } from "../engine/graphics/display"

/** A large window is sent in strips of this many of the firmware's blocks. */
export const STRIP_BLOCKS = 8
/** A taller window is quicker at full height, where its columns need no copying. */
const MAX_COPIED_HEIGHT = HEIGHT - 24

/** A 4-bit image's columns are padded to eight pixels, so the largest strip is 144 columns of 28. */
const bytes = Buffer.alloc((144 * 32 * PIXEL_BITS) / 8)
/** A window of this many fits there whole, padding and all. */
export const MAX_COPIED_PIXELS = 3400
const allocImage = Image.alloc

// The last copy, since the next is often of its size.
let copyWidth = 0
let copyHeight = 0
let copy: Image
let drawOnCopy: Image["drawImage"]

/** At a multiple of four, the last block of even a full-width window is long enough. */
export function stripHeight(height: number): number {
  return height > MAX_COPIED_HEIGHT ? HEIGHT : (height + 3) & -4
}

/** A copy of part of the frame. It is valid until the next is made. */
export function copyOfFrame(left: number, top: number, width: number, height: number): Image {
  if (width !== copyWidth || height !== copyHeight) {
    copyWidth = width
    copyHeight = height
    copy = allocImage(width, height, 4, bytes)
    drawOnCopy = allocImage(width, ((height + 7) & -8) * PIXEL_BITS, 1, bytes).drawImage
  }
  drawOnCopy(frameBits, -left, top * -PIXEL_BITS)
  return copy
}

export function columnsOfFrame(left: number, width: number): Image {
  return allocImage(width, HEIGHT, 4, frameBytes, left * ((HEIGHT * PIXEL_BITS) / 8))
}
