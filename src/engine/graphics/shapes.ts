// Draws rectangles and text among the sprites. Each such shape borrows a sprite number, and its image is made
// again only when it changes.
import { Image } from "@devicescript/graphics"
import { Font } from "../formats"
import type { Whole } from "../rules/whole"
import { PIXEL_BITS } from "./display"
import { frame, frameBits } from "./buffers"
import { markDirty } from "./dirty"
import { panelColour } from "./panel-colour"
import { checkSprite, colours, heights, MAX_SHAPES, SHAPE_ROOM, spriteLimit, widths } from "./sheet"
import { drawSprite, shownXs, shownYs, spriteCount } from "./sprites"
import { hiddenPixels, textImage } from "./text"

/** Room is reserved for this many shapes. With more, some arrays grow on the heap. */
const USUAL_SHAPES = 8
const MAX_SIZE = 255
/** The content of a shape that has no text. */
const RECTANGLE = 0
/** A style bit that distinguishes a label from a text with the same words. */
const LABEL_STYLE = 1 << 12
/** Puts a text's `hiddenPixels`, a multiple of 64, above the rest of its style. */
const SKIP_SHIFT = 7

// The VM binds a method when it is read, which saves looking it up at every call.
const fillFrame = frame.fillRect
const copyToFrame = frameBits.drawImage
const maskFrame = frame.drawTransparentImage

// Indexed by shape, as last drawn.
const contents = new Array<unknown>(USUAL_SHAPES)
const styles = new Array<number>(USUAL_SHAPES)
const images = new Array<Image>(USUAL_SHAPES)
/** Its index in the list of sprites. */
const places = new Array<number>(USUAL_SHAPES)
let shapeCount = 0
let shownShapes = 0
let shapeLimit = MAX_SHAPES

/** Draws a filled rectangle in this frame, over what was drawn before it. */
export function drawRect(x: Whole, y: Whole, width: Whole, height: Whole, colour: Whole): void {
  // Clipped here, so that its size fits in a byte.
  if (x < 0) {
    if (width > MAX_SIZE) {
      width += x
      x = 0
    }
  }
  if (y < 0) {
    if (height > MAX_SIZE) {
      height += y
      y = 0
    }
  }
  width = width < 0 ? 0 : width > MAX_SIZE ? MAX_SIZE : width
  height = height < 0 ? 0 : height > MAX_SIZE ? MAX_SIZE : height
  const style = (width << 12) | (height << 4) | colour
  if (contents[shapeCount] !== RECTANGLE || styles[shapeCount] !== style)
    reshape(RECTANGLE, style, x, y, width, height, colour)
  addShape(spriteLimit + shapeCount, x, y)
}

/**
 * Draws a line of text in this frame, with its top left corner at (x, y). The fonts have all of printable ASCII and
 * ← → ↑ ↓ ♥ × ‖ …; an accented letter shows as its base letter, and anything else as a box. `font` is `Font.Small`
 * unless given. In mono it is always lit: `drawLabel` can draw dark letters.
 */
export function drawText(text: string, x: Whole, y: Whole, colour: Whole, font?: Font): void {
  const sprite = spriteLimit + shapeCount
  let style = (font << 4) | colour
  let skip = 0
  if (x < 0) {
    skip = hiddenPixels(x)
    style |= skip << SKIP_SHIFT
    x += skip
  }
  if (contents[shapeCount] !== text || styles[shapeCount] !== style) {
    const image = textImage(text, font | 0, skip)
    reshape(text, style, x, y, image.width, image.height, colour, image)
  }
  addShape(sprite, x, y)
}

/**
 * Draws a line of small text on a plate that has a pixel of margin, with the plate's top left corner at (x, y).
 * It is quicker than a rectangle and a text.
 */
export function drawLabel(text: string, x: Whole, y: Whole, colour: Whole, plateColour: Whole): void {
  const skip = hiddenPixels(x)
  const style = (skip << SKIP_SHIFT) | LABEL_STYLE | (plateColour << 4) | colour
  x += skip
  if (contents[shapeCount] !== text || styles[shapeCount] !== style) {
    colour = panelColour(colour)
    plateColour = panelColour(plateColour)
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
    reshape(text, style, x, y, width, height, colour, Image.alloc(width, height * PIXEL_BITS, 1, bytes))
  }
  addShape(spriteLimit + shapeCount, x, y)
}

/**
 * Replaces the next shape's picture and marks it dirty, since comparing the sprite lists cannot detect that.
 */
function reshape(
  content: unknown,
  style: number,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
  image?: Image,
): void {
  if (shapeCount === shapeLimit) throw new RangeError(`a frame holds ${MAX_SHAPES} rectangles and texts`)
  const sprite = spriteLimit + shapeCount
  if (contents[shapeCount] !== undefined) {
    const oldX = shownXs[places[shapeCount]]
    const oldY = shownYs[places[shapeCount]]
    markDirty(oldX, oldY, oldX + widths[sprite], oldY + heights[sprite])
  }
  contents[shapeCount] = content
  styles[shapeCount] = style
  images[shapeCount] = image
  colours[sprite] = colour >> PIXEL_BITS ? panelColour(colour) : colour
  widths[sprite] = width
  heights[sprite] = height
  x |= 0
  y |= 0
  markDirty(x, y, x + widths[sprite], y + heights[sprite])
}

function addShape(sprite: number, x: number, y: number): void {
  places[shapeCount] = spriteCount
  shapeCount++
  drawSprite(sprite, x, y)
}

/**
 * Draws the list's entry at `place`, which has no picture in the sheet. If it is no shape, it is a blank sprite or a
 * mistake. Catching that here costs the other sprites nothing.
 */
export function renderShape(place: number, sprite: number, x: number, y: number): void {
  const shape = sprite - spriteLimit
  const image = images[shape]
  if (places[shape] !== place) checkSprite(sprite)
  else if (!image) fillFrame(x, y, widths[sprite], heights[sprite], colours[sprite])
  else if (styles[shape] & LABEL_STYLE) copyToFrame(image, x, y * PIXEL_BITS)
  else maskFrame(image, x, y, PIXEL_BITS === 1 ? 1 : colours[sprite])
}

/** Lets the console draw over a game that has used all of its shapes. It lasts until the frame ends. */
export function allowOverlayShapes(): void {
  shapeLimit = SHAPE_ROOM
}

/** After each frame. Lets go of the shapes that were not in it. */
export function restartShapes(): void {
  while (shownShapes > shapeCount) {
    shownShapes--
    contents[shownShapes] = images[shownShapes] = places[shownShapes] = undefined
  }
  shownShapes = shapeCount
  shapeCount = 0
  shapeLimit = MAX_SHAPES
}

export function forgetShapes(): void {
  if (shapeCount > shownShapes) shownShapes = shapeCount
  shapeCount = 0
  restartShapes()
}
