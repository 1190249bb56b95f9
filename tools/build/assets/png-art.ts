// Turns a PNG file into art as text, so that all that works on typed art works on it.
import { PNG } from "pngjs"
import { LETTERS, PALETTE_RGB, TRANSPARENT } from "../../../src/pack/colours"

/** How far a pixel may be from a palette colour, as a distance in RGB. Pure white is 20 from ours. */
export const COLOUR_TOLERANCE = 24
/** The side of the largest square picture. It has eight times the pixels that all of a game's sprites can hold. */
export const MAX_PNG_SIDE = 2048
const OPAQUE = 255
const SIGNATURE_BYTES = 8
/** A chunk has its length and its type before its data, and a checksum after. */
const CHUNK_FRAME_BYTES = 12

const channels = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]
const hex = (rgb: number[]): string => `#${Buffer.from(rgb).toString("hex")}`

/** Checks the size that the header states, and leaves out whatever follows the last chunk, as some editors add. */
function upToEnd(bytes: Buffer): Buffer {
  for (let at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= bytes.length;) {
    const type = bytes.toString("latin1", at + 4, at + 8)
    const end = at + CHUNK_FRAME_BYTES + bytes.readUInt32BE(at)
    if (type === "IHDR" && at + 16 <= bytes.length)
      checkSize(bytes.readUInt32BE(at + 8), bytes.readUInt32BE(at + 12))
    if (type === "IEND") return bytes.subarray(0, end)
    at = end
  }
  return bytes
}

function checkSize(width: number, height: number): void {
  if (width * height <= MAX_PNG_SIDE ** 2) return
  throw new Error(
    `this picture is ${width}×${height}, and a PNG file may have as many pixels as ${MAX_PNG_SIDE}×${MAX_PNG_SIDE}; ` +
      "scale it down, so that each of its pixels is one of the panel's",
  )
}

function decode(bytes: Buffer): PNG {
  const file = upToEnd(bytes)
  try {
    return PNG.sync.read(file)
  } catch (error) {
    throw new Error(`this is not a PNG file, or it is damaged (${(error as Error).message})`)
  }
}

/** `place` is for errors. */
function letterOf([red, green, blue, alpha]: Buffer, place: string): string {
  if (alpha === 0) return TRANSPARENT
  if (alpha !== OPAQUE)
    throw new Error(`the pixel at ${place} is partly transparent; make it opaque or clear`)
  const distances = PALETTE_RGB.map(channels).map(([r, g, b]) => Math.hypot(r - red, g - green, b - blue))
  const nearest = distances.indexOf(Math.min(...distances))
  if (distances[nearest] <= COLOUR_TOLERANCE) return LETTERS[nearest]
  throw new Error(
    `the pixel at ${place} is ${hex([red, green, blue])}, which is not in the palette; the nearest is ` +
      `${hex(channels(PALETTE_RGB[nearest]))}, and all 16 are ${PALETTE_RGB.map(channels).map(hex).join(" ")}`,
  )
}

/** Throws for the first pixel that does not fit the palette, with its place and the nearest colour. */
export function pngToArt(bytes: Buffer): string {
  const { width, height, data } = decode(bytes)
  const letters = new Map<number, string>()
  const letterAt = (x: number, y: number): string => {
    const at = (y * width + x) * 4
    const pixel = data.readInt32LE(at)
    if (!letters.has(pixel)) letters.set(pixel, letterOf(data.subarray(at, at + 4), `(${x}, ${y})`))
    return letters.get(pixel)!
  }
  const row = (y: number): string => Array.from({ length: width }, (_, x) => letterAt(x, y)).join("")
  return Array.from({ length: height }, (_, y) => row(y)).join("\n")
}
