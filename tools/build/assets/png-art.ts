// Decodes a PNG file for src/pack/imported.ts.
import { PNG } from "pngjs"
import type { DecodedPicture } from "../../../src/pack/decoded"

/** The side of the largest square picture. It has eight times the pixels that all of a game's sprites can hold. */
export const MAX_PNG_SIDE = 2048
const OPAQUE = 255
const HALF_OPAQUE = 128
/** Past this many, as in a photograph, colours are rounded, to keep the build quick. */
const MAX_EXACT_COLOURS = 65536
const SIGNATURE_BYTES = 8
/** A chunk has its length and its type before its data, and a checksum after. */
const CHUNK_FRAME_BYTES = 12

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

/** A file that the build reads. `name` is for messages. */
export interface ArtFile {
  name: string
  bytes: Buffer
}

/** Pixels of the colour `clear`, as RGB, count as transparent. What the author should know is added to `notes`. */
export function decodePicture({ name, bytes }: ArtFile, notes: Set<string>, clear?: number): DecodedPicture {
  const { width, height, data } = decode(bytes)
  const places = new Map<number, number>()
  const pixels = new Array<number>(width * height).fill(0)
  let isFaded = false
  for (let at = 0; at < pixels.length; at++) {
    const rgb = data.readUIntBE(4 * at, 3)
    const alpha = data[4 * at + 3]
    isFaded ||= alpha > 0 && alpha < OPAQUE
    if (alpha < HALF_OPAQUE || rgb === clear) continue
    const kept = places.size < MAX_EXACT_COLOURS ? rgb : (rgb & 0xf8f8f8) | 0x040404
    if (!places.has(kept)) places.set(kept, places.size + 1)
    pixels[at] = places.get(kept)!
  }
  if (isFaded)
    notes.add(`${name} has partly transparent pixels; those under half opaque are clear, and the rest solid`)
  return { width, colours: [...places.keys()], pixels, isForMono: /\.mono\.png$/i.test(name) }
}
