// The two full-screen images. The background is kept; the frame is a copy of it with the sprites on top.
//
// The VM copies 4-bit images wrongly and 1-bit images well. So each has two views of one buffer: an image in
// the panel's depth, and a 1-bit image, such as `frameBits`, that is PIXEL_BITS times as tall.
import { Image } from "@devicescript/graphics"
import { HEIGHT, PIXEL_BITS, WIDTH } from "./display"

export const SCREEN_BYTES = (WIDTH * HEIGHT * PIXEL_BITS) >> 3

export const backgroundBytes = Buffer.alloc(SCREEN_BYTES)
export const background = Image.alloc(WIDTH, HEIGHT, PIXEL_BITS as 1 | 4, backgroundBytes)
export const backgroundBits = Image.alloc(WIDTH, HEIGHT * PIXEL_BITS, 1, backgroundBytes)

/** Equal to the panel whenever a frame has been sent. */
export const frameBytes = Buffer.alloc(SCREEN_BYTES)
export const frame = Image.alloc(WIDTH, HEIGHT, PIXEL_BITS as 1 | 4, frameBytes)
export const frameBits = Image.alloc(WIDTH, HEIGHT * PIXEL_BITS, 1, frameBytes)
