// Drawing that goes to the background, or to the frame while a slot's painter runs.
import { paintSprite } from "../engine/graphics/background"
import { background, frame, frameBits } from "../engine/graphics/buffers"
import { stampSprite } from "../engine/graphics/sheet"
import { paintGlyph, stampGlyph, stampNumber } from "../engine/graphics/text"

export let pixels = background

export function drawOnFrame(onFrame: boolean): void {
  pixels = onFrame ? frame : background
}

export function drawSprite(sprite: number, x: number, y: number): void {
  if (pixels === frame) stampSprite(frame, frameBits, sprite, x, y)
  else paintSprite(sprite, x, y)
}

export function drawGlyph(glyph: number, x: number, y: number, colour: number): number {
  return pixels === frame ? stampGlyph(frame, glyph, x, y, colour) : paintGlyph(glyph, x, y, colour)
}

export function drawNumber(field: number, value: number, old: number): void {
  stampNumber(pixels, field, value, old)
}
