// Flipped and flashed sprites. They are made as they are drawn, so they hold no heap.
import { Image } from "@devicescript/graphics"
import { inRange } from "../rules/range"
import { frame, frameBits } from "./buffers"
import { HEIGHT, PIXEL_BITS, WIDTH } from "./display"
import { drawEntry, pixelOf } from "./draw"
import { HEIGHT_SHIFT, Kind, LOW_BYTE } from "./entry"
import { clearOutline, heights, inks, margins, masks, spriteLimit, stampSprite, widths } from "./sheet"

// An entry's flags. Its colour is below them.
const FLASHED = 16 << HEIGHT_SHIFT
const FLIPPED_X = 32 << HEIGHT_SHIFT
const FLIPPED_Y = 64 << HEIGHT_SHIFT

/** These two keep each temporary image small enough for one of the heap's free blocks. */
const MAX_COPIED_PIXELS = 3000
const STRIP_WIDTH = 32

export function drawVariant(
  sprite: number,
  x: number,
  y: number,
  flipX: boolean,
  flipY: boolean,
  colour?: number,
): void {
  let entry = Kind.Variant | inRange("a sprite", sprite, 0, spriteLimit - 1)
  if (flipX) entry |= FLIPPED_X
  if (flipY) entry |= FLIPPED_Y
  if (colour !== undefined) entry |= FLASHED | (pixelOf(colour) << HEIGHT_SHIFT)
  drawEntry(entry, x | 0, y | 0, renderVariant)
}

function renderVariant(entry: number, x: number, y: number): void {
  const sprite = entry & LOW_BYTE
  if (!(entry & (FLIPPED_X | FLIPPED_Y))) stamp(frame, frameBits, entry, x, y)
  else if (
    entry & FLIPPED_Y ||
    widths[sprite] * heights[sprite] > MAX_COPIED_PIXELS ||
    (PIXEL_BITS === 1 && margins[sprite])
  )
    stampOnFlippedFrame(entry, x, y)
  else {
    // The usual flip is quicker with mirrored copies, which stand in for the sprite's own images meanwhile.
    const mask = masks[sprite]
    const ink = inks[sprite]
    if (mask) masks[sprite] = mirrored(mask)
    if (ink) inks[sprite] = mirrored(ink)
    stamp(frame, frameBits, entry, x, y)
    masks[sprite] = mask
    inks[sprite] = ink
  }
}

function mirrored(image: Image): Image {
  const copy = image.clone()
  copy.flipX()
  return copy
}

/** Copies the frame under a sprite in strips, flips each, stamps the sprite on it, and flips it back. */
function stampOnFlippedFrame(entry: number, x: number, y: number): void {
  const right = x + widths[entry & LOW_BYTE]
  const bottom = y + heights[entry & LOW_BYTE]
  const margin = PIXEL_BITS === 1 ? 1 : 0
  const top = Math.max(y - margin, 0)
  const end = Math.min(right + margin, WIDTH)
  // A column has a multiple of eight pixels.
  const height = (Math.min(bottom + margin, HEIGHT) - top + 7) & -8
  for (let left = Math.max(x - margin, 0); left < end && height > 0; left += STRIP_WIDTH) {
    const width = Math.min(end - left, STRIP_WIDTH)
    const bits = Image.alloc(width, height * PIXEL_BITS, 1)
    const strip = Image.alloc(width, height, PIXEL_BITS as 1 | 4, bits.buffer)
    bits.drawTransparentImage(frameBits, -left, top * -PIXEL_BITS)
    flip(strip, entry)
    const across = entry & FLIPPED_X ? left + width - right : x - left
    stamp(strip, bits, entry, across, entry & FLIPPED_Y ? top + height - bottom : y - top)
    flip(strip, entry)
    frameBits.drawImage(bits, left, top * PIXEL_BITS)
  }
}

function flip(image: Image, entry: number): void {
  if (entry & FLIPPED_X) image.flipX()
  if (entry & FLIPPED_Y) image.flipY()
}

/** As `stampSprite`, in the entry's colour if it has one. */
function stamp(image: Image, bits: Image, entry: number, x: number, y: number): void {
  const sprite = entry & LOW_BYTE
  if (!(entry & FLASHED)) return stampSprite(image, bits, sprite, x, y)
  const colour = (entry >> HEIGHT_SHIFT) & 15
  const mask = masks[sprite]
  const ink = inks[sprite]
  if (PIXEL_BITS > 1) {
    if (mask) image.drawTransparentImage(mask, x, y, colour)
    else if (ink) image.fillRect(x, y, widths[sprite], heights[sprite], colour)
  } else if (margins[sprite]) {
    if (colour) lightOutlined(image, sprite, x, y)
    else clearOutline(image, sprite, x, y)
  } else if (mask) {
    if (colour) stampSwollen(image, mask, x, y)
    else erase(image, mask, x, y)
  } else if (ink)
    image.fillRect(x - colour, y - colour, widths[sprite] + 2 * colour, heights[sprite] + 2 * colour, colour)
}

function stampSwollen(image: Image, shape: Image, x: number, y: number): void {
  for (let by = -1; by <= 1; by++) {
    image.drawTransparentImage(shape, x + by, y)
    if (by) image.drawTransparentImage(shape, x, y + by)
  }
}

/** Lights all that is inside a sprite's outline, and inverts the ground under the outline, so that it shows on any. */
function lightOutlined(image: Image, sprite: number, x: number, y: number): void {
  // Room for the outline, and for a pixel of what is outside it.
  const outside = Image.alloc(widths[sprite] + 4, (heights[sprite] + 4 + 7) & -8, 1)
  const notInside = outside.clone()
  const under = outside.clone()
  outside.fill(1)
  clearOutline(outside, sprite, 2, 2)
  for (let dx = -1; dx <= 1; dx++)
    for (let dy = -1; dy <= 1; dy++) notInside.drawTransparentImage(outside, dx, dy)
  under.drawTransparentImage(image, 2 - x, 2 - y)
  const bytes = under.buffer
  const outsideBytes = outside.buffer
  const notInsideBytes = notInside.buffer
  for (let at = bytes.length - 1; at >= 0; at--)
    bytes[at] = ~((bytes[at] ^ outsideBytes[at]) & notInsideBytes[at]) & 255
  image.drawImage(under, x - 2, y - 2)
}

/** Darkens a shape's pixels in a 1-bit image, which the VM can do only for a rectangle. */
function erase(image: Image, shape: Image, x: number, y: number): void {
  const under = Image.alloc(shape.width, (shape.height + 7) & -8, 1)
  under.drawTransparentImage(image, -x, -y)
  const bytes = under.buffer
  const holes = shape.clone().buffer
  for (let at = holes.length - 1; at >= 0; at--) bytes[at] &= ~holes[at]
  image.drawImage(under, x, y)
}
