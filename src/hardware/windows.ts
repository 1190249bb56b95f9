// Parts of the colour frame as images of their own, since the VM sends only whole images.
import { Image } from "@devicescript/graphics"
import { frameBits, frameBytes } from "../engine/graphics/buffers"
import { HEIGHT, PIXEL_BITS, WIDTH } from "../engine/graphics/display"

/** A large window is sent in strips of this many of the firmware's blocks. */
export const STRIP_BLOCKS = 4
/** A taller window is quicker at full height, where its columns need no copying. */
const MAX_COPIED_HEIGHT = HEIGHT - 20

/** A 4-bit image's columns are padded to eight pixels, so the largest strip is one of full width, 12 pixels high. */
const bytes = Buffer.alloc((WIDTH * 16 * PIXEL_BITS) / 8)
const allocImage = Image.alloc

/** At a multiple of four, the last block of even a full-width window is long enough. */
export function stripHeight(height: number): number {
  return height > MAX_COPIED_HEIGHT ? HEIGHT : (height + 3) & -4
}

/** A copy of part of the frame. It is valid until the next is made. */
export function copyOfFrame(left: number, top: number, width: number, height: number): Image {
  allocImage(width, ((height + 7) & -8) * PIXEL_BITS, 1, bytes).drawImage(frameBits, -left, top * -PIXEL_BITS)
  return allocImage(width, height, 4, bytes)
}

export function columnsOfFrame(left: number, width: number): Image {
  return allocImage(width, HEIGHT, 4, frameBytes, left * ((HEIGHT * PIXEL_BITS) / 8))
}
