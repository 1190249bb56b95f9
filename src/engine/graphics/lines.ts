// Straight lines. The VM's own clipping can write past the frame, so it is given only lines that lie on the screen.
import type { Whole } from "../rules/whole"
import { frame } from "./buffers"
import { cameraLeft, cameraTop, checkCoordinate, hasCamera } from "./camera"
import { HEIGHT, WIDTH } from "./display"
import { drawEntry, pixelOf } from "./draw"
import { entryHeight, entryWidth, Kind, sizedEntry } from "./entry"

/** Beside an entry's colour: the line goes from the bottom left of its box to the top right. */
const RISING = 16

/** Draws a line one pixel thick in this frame, from (x1, y1) to (x2, y2) with both ends. */
export function drawLine(x1: Whole, y1: Whole, x2: Whole, y2: Whole, colour: Whole): void {
  if (hasCamera) {
    x1 -= cameraLeft
    y1 -= cameraTop
    x2 -= cameraLeft
    y2 -= cameraTop
  }
  colour = pixelOf(colour)
  if (isOnScreen(x1, y1) && isOnScreen(x2, y2)) drawSegment(x1, y1, x2, y2, colour)
  else drawClipped(checkCoordinate(x1), checkCoordinate(y1), checkCoordinate(x2), checkCoordinate(y2), colour)
}

function isOnScreen(x: number, y: number): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT
}

/** Joins the first and the last of a line's pixels that are on the screen. */
function drawClipped(x1: number, y1: number, x2: number, y2: number, colour: number): void {
  const across = x2 - x1
  const down = y2 - y1
  const steps = Math.max(Math.abs(across), Math.abs(down))
  if (!steps) return
  const first = Math.max(stepsOutside(x1, across, steps, WIDTH), stepsOutside(y1, down, steps, HEIGHT))
  const last =
    steps - Math.max(stepsOutside(x2, -across, steps, WIDTH), stepsOutside(y2, -down, steps, HEIGHT))
  if (first > last) return
  drawSegment(
    placeAfter(first, x1, across, steps),
    placeAfter(first, y1, down, steps),
    placeAfter(last, x1, across, steps),
    placeAfter(last, y1, down, steps),
    colour,
  )
}

/** Along one axis, the steps that a line takes from `start` to reach the screen; more than `steps` if it never does. */
function stepsOutside(start: number, travel: number, steps: number, size: number): number {
  if (start >= 0 && start < size) return 0
  if (start < 0) return travel > 0 ? Math.ceil(((-0.5 - start) * steps) / travel) : steps + 1
  return travel < 0 ? Math.floor(((size - 0.5 - start) * steps) / travel) + 1 : steps + 1
}

function placeAfter(taken: number, start: number, travel: number, steps: number): number {
  return (start + (travel * taken) / steps + 0.5) | 0
}

function drawSegment(x1: number, y1: number, x2: number, y2: number, colour: number): void {
  if (x1 < x2 !== y1 < y2) colour |= RISING
  const entry = sizedEntry(Kind.Line | colour, Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1)
  drawEntry(entry, x1 < x2 ? x1 : x2, y1 < y2 ? y1 : y2, renderLine)
}

function renderLine(entry: number, x: number, y: number): void {
  const right = x + entryWidth(entry) - 1
  const bottom = y + entryHeight(entry) - 1
  if (entry & RISING) frame.drawLine(x, bottom, right, y, entry & 15)
  else frame.drawLine(x, y, right, bottom, entry & 15)
}
