// Text among the sprites. A frame's texts take slots in turn, and a slot's image is made again only when it changes.
import { Image } from "@devicescript/graphics"
import { Font } from "../formats"
import type { Whole } from "../rules/whole"
import { frame, frameBits } from "./buffers"
import { cameraLeft, cameraTop, hasCamera } from "./camera"
import { markEntryDirty } from "./dirty"
import { PIXEL_BITS } from "./display"
import { drawEntry, pixelOf } from "./draw"
import { Kind, LOW_BYTE, sizedEntry } from "./entry"
import { hiddenPixels, textImage } from "./text"

/** In one frame, with labels. */
export const MAX_TEXTS = 128
/** Room is reserved for this many. With more, the arrays grow on the heap. */
const USUAL_TEXTS = 5
/** A style bit that distinguishes a label from a text with the same words. */
const LABEL_STYLE = 1 << 12
/** Puts a text's `hiddenPixels`, a multiple of 64, above the rest of its style. */
const SKIP_SHIFT = 7

// The VM binds a method when it is read, which saves looking it up at every call.
const copyToFrame = frameBits.drawImage
const maskFrame = frame.drawTransparentImage

// Indexed by slot, as last drawn. A style's low four bits are the colour of its letters.
const contents = new Array<string>(USUAL_TEXTS)
const styles = new Array<number>(USUAL_TEXTS)
const images = new Array<Image>(USUAL_TEXTS)
const textEntries = new Array<number>(USUAL_TEXTS)
let textCount = 0
let heldTexts = 0
let textLimit = MAX_TEXTS

/**
 * Draws a line of text in this frame, with its top left corner at (x, y). The fonts have all of printable ASCII and
 * ← → ↑ ↓ ♥ × ‖ …; an accented letter shows as its base letter, and anything else as a box. `font` is `Font.Small`
 * unless given. In mono it is always lit: `drawLabel` can draw dark letters.
 */
export function drawText(text: string, x: Whole, y: Whole, colour: Whole, font?: Font): void {
  if (hasCamera) {
    x -= cameraLeft
    y -= cameraTop
  }
  let style = (font << 4) | pixelOf(colour)
  let skip = 0
  if (x < 0) {
    skip = hiddenPixels(x)
    style |= skip << SKIP_SHIFT
    x += skip
  }
  if (contents[textCount] !== text || styles[textCount] !== style) {
    const image = textImage(text, font | 0, skip)
    fillSlot(text, style, image, image.height, x, y)
  }
  drawEntry(textEntries[textCount++], x, y, renderText)
}

/**
 * Draws a line of small text on a plate that has a pixel of margin, with the plate's top left corner at (x, y).
 * It is quicker than a rectangle and a text.
 */
export function drawLabel(text: string, x: Whole, y: Whole, colour: Whole, plateColour: Whole): void {
  if (hasCamera) {
    x -= cameraLeft
    y -= cameraTop
  }
  colour = pixelOf(colour)
  plateColour = pixelOf(plateColour)
  const skip = hiddenPixels(x)
  const style = (skip << SKIP_SHIFT) | LABEL_STYLE | (plateColour << 4) | colour
  x += skip
  if (contents[textCount] !== text || styles[textCount] !== style) {
    const letters = textImage(text, Font.Small, skip)
    const width = letters.width + 1
    const height = letters.height + 2
    const bytes = Buffer.alloc(width * PIXEL_BITS)
    const plate = Image.alloc(width, 8, PIXEL_BITS as 1 | 4, bytes)
    if (PIXEL_BITS > 1) {
      plate.fill(plateColour)
      plate.drawTransparentImage(letters, 1, 1, colour)
    } else {
      // A 1-bit image can only light pixels, so dark letters are drawn lit and then inverted.
      if (colour !== plateColour) plate.drawTransparentImage(letters, 1, 1, 1)
      if (plateColour) for (let at = 0; at < width; at++) bytes[at] ^= 0xff
    }
    fillSlot(text, style, Image.alloc(width, height * PIXEL_BITS, 1, bytes), height, x, y)
  }
  drawEntry(textEntries[textCount++], x, y, renderText)
}

/** Replaces the next slot's image. It is marked dirty here, since its entry may be just what it was. */
function fillSlot(text: string, style: number, image: Image, height: number, x: number, y: number): void {
  if (textCount >= textLimit) throw new RangeError(`a frame holds ${MAX_TEXTS} texts and labels`)
  const entry = sizedEntry(Kind.Text | textCount, image.width, height)
  contents[textCount] = text
  styles[textCount] = style
  images[textCount] = image
  textEntries[textCount] = entry
  if (textCount === heldTexts) heldTexts++
  markEntryDirty(entry, x | 0, y | 0, 0, 0)
}

function renderText(entry: number, x: number, y: number): void {
  const style = styles[entry & LOW_BYTE]
  const image = images[entry & LOW_BYTE]
  if (style & LABEL_STYLE) copyToFrame(image, x, y * PIXEL_BITS)
  else maskFrame(image, x, y, style & 15)
}

/** Lets the console draw over a game that has used all of its texts. It lasts until the frame ends. */
export function allowOverlayTexts(): void {
  textLimit = LOW_BYTE
}

/** After each frame. Lets go of the texts that were not in it. */
export function restartTexts(): void {
  while (heldTexts > textCount) {
    heldTexts--
    contents[heldTexts] = images[heldTexts] = undefined
  }
  textCount = 0
  textLimit = MAX_TEXTS
}

/** Drops this frame's texts. Their images stay until it ends, in case they are drawn again. */
export function rewindTexts(): void {
  textCount = 0
}
