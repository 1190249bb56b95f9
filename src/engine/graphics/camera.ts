// The offset of the drawing calls.
import type { Whole } from "../rules/whole"

const MAX_COORDINATE = 1000000

/** Only `setCamera` sets it, so the build drops each test of it from a program that has no camera. */
export let hasCamera = false
export let cameraLeft = 0
export let cameraTop = 0

/**
 * Puts the world's pixel (x, y) at the screen's top left corner, for the `draw…` calls that follow. Each frame starts
 * at (0, 0); go back there to draw a HUD. After `drawTileMap`, pass `cameraX` and `cameraY`. The background and
 * `drawTileMap` are not moved by it.
 */
export function setCamera(x: Whole, y: Whole): void {
  hasCamera = true
  cameraLeft = x | 0
  cameraTop = y | 0
}

export function resetCamera(): void {
  if (hasCamera) cameraLeft = cameraTop = 0
}

/** For the shapes whose arithmetic must stay within 32 bits. */
export function checkCoordinate(value: number): number {
  if (value > -MAX_COORDINATE && value < MAX_COORDINATE) return value | 0
  throw new RangeError(`a coordinate must be within ${MAX_COORDINATE} of the screen, not ${value}`)
}
