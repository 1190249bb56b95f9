// Turns a PNG file into art as text, so that all that works on typed art works on it.
import { PNG } from "pngjs"
import { LETTERS, PALETTE_RGB, TRANSPARENT } from "../../../src/pack/colours"

/** How far a pixel may be from a palette colour, as a distance in RGB. Pure white is 20 from ours. */
export const COLOUR_TOLERANCE = 24
const OPAQUE = 255

const channels = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]
const hex = (rgb: number[]): string => `#${Buffer.from(rgb).toString("hex")}`

function decode(bytes: Buffer): PNG {
  try {
    return PNG.sync.read(bytes)
  } catch (error) {
    throw new Error(`this is not a PNG file, or it is damaged (${(error as Error).message})`)
  }
}

/** Throws for the first pixel that does not fit the palette, with its place and the nearest colour. */
export function pngToArt(bytes: Buffer): string {
  const { width, height, data } = decode(bytes)
  const letterAt = (x: number, y: number): string => {
    const [red, green, blue, alpha] = data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)
    if (alpha === 0) return TRANSPARENT
    if (alpha !== OPAQUE)
      throw new Error(`the pixel at (${x}, ${y}) is partly transparent; make it opaque or clear`)
    const distances = PALETTE_RGB.map(channels).map(([r, g, b]) => Math.hypot(r - red, g - green, b - blue))
    const nearest = distances.indexOf(Math.min(...distances))
    if (distances[nearest] <= COLOUR_TOLERANCE) return LETTERS[nearest]
    throw new Error(
      `the pixel at (${x}, ${y}) is ${hex([red, green, blue])}, which is not in the palette; the nearest is ` +
        `${hex(channels(PALETTE_RGB[nearest]))}, and all 16 are ${PALETTE_RGB.map(channels).map(hex).join(" ")}`,
    )
  }
  const row = (y: number): string => Array.from({ length: width }, (_, x) => letterAt(x, y)).join("")
  return Array.from({ length: height }, (_, y) => row(y)).join("\n")
}
