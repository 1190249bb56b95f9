// Pixels and rectangles. A frame may have hundreds, so one that is not being listed takes them without an entry.
import type { Whole } from "../rules/whole"
import { frame } from "./buffers"
import { cameraLeft, cameraTop, hasCamera } from "./camera"
import { drawEntry, pixelOf } from "./draw"
import {
  entryHeight,
  entryWidth,
  HEIGHT_SHIFT,
  Kind,
  LOW_BYTE,
  MAX_SIZE,
  sizedEntry,
  WIDTH_SHIFT,
} from "./entry"
import { unlisted } from "./list"

const PIXEL = Kind.Rect | (1 << WIDTH_SHIFT) | (1 << HEIGHT_SHIFT)

// The VM binds a method when it is read, which saves looking it up at every call.
export const fillFrame = frame.fillRect

/** Draws one pixel in this frame, over what was drawn before it. */
export function drawPixel(x: Whole, y: Whole, colour: Whole): void {
  if (hasCamera) {
    x -= cameraLeft
    y -= cameraTop
  }
  colour = pixelOf(colour)
  if (unlisted) fillFrame(x, y, 1, 1, colour)
  else drawEntry(PIXEL | colour, x, y, renderRect)
}

/** Draws a rectangle in this frame: filled, or only the pixels along its edges if it is `outlined`. */
export function drawRect(
  x: Whole,
  y: Whole,
  width: Whole,
  height: Whole,
  colour: Whole,
  outlined?: boolean,
): void {
  if (hasCamera) {
    x -= cameraLeft
    y -= cameraTop
  }
  colour = pixelOf(colour)
  if (outlined) drawEdges(x, y, width, height, colour)
  else if (unlisted && width <= MAX_SIZE && height <= MAX_SIZE) fillFrame(x, y, width, height, colour)
  else drawBox(x, y, width, height, colour)
}

function drawEdges(x: number, y: number, width: number, height: number, colour: number): void {
  if (!(width > 0 && height > 0)) return
  drawBox(x, y, width, 1, colour)
  drawBox(x, y, 1, height, colour)
  drawBox(x + width - 1, y, 1, height, colour)
  drawBox(x, y + height - 1, width, 1, colour)
}

function drawBox(x: number, y: number, width: number, height: number, colour: number): void {
  // What is cut from a size that does not fit an entry is off the screen.
  if (width > MAX_SIZE) {
    if (x < 0) {
      width += x
      x = 0
    }
    if (width > MAX_SIZE) width = MAX_SIZE
  }
  if (height > MAX_SIZE) {
    if (y < 0) {
      height += y
      y = 0
    }
    if (height > MAX_SIZE) height = MAX_SIZE
  }
  if (width > 0 && height > 0) drawEntry(sizedEntry(Kind.Rect | colour, width, height), x, y, renderRect)
}

function renderRect(entry: number, x: number, y: number): void {
  fillFrame(x, y, entryWidth(entry), entryHeight(entry), entry & LOW_BYTE)
}
