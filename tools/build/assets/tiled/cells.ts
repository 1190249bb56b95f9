// A tile layer's cells, from each of Tiled's encodings.
import { gunzipSync, inflateSync } from "node:zlib"
import { Decompress } from "fzstd"
import type { SavedLayer } from "./schema"

const CELL_BYTES = 4
/** Hexagonal maps use this bit, and Tiled can leave it set in a map that once was one. */
const ROTATED_120 = 0x10000000

function unzstd(packed: Buffer, { maxOutputLength }: { maxOutputLength: number }): Buffer {
  const chunks: Uint8Array[] = []
  let length = 0
  new Decompress((chunk) => {
    length += chunk.length
    if (length > maxOutputLength) throw new Error("it is too long")
    chunks.push(chunk)
  }).push(packed, true)
  return Buffer.concat(chunks)
}

const DECOMPRESSORS = new Map<string, typeof unzstd>([
  ["", (packed) => packed],
  ["zlib", inflateSync],
  ["gzip", gunzipSync],
  ["zstd", unzstd],
])

function unpacked({ name, encoding, compression }: SavedLayer, data: string, count: number): number[] {
  const decompress = DECOMPRESSORS.get(compression)
  if (encoding !== "base64" || !decompress)
    throw new Error(
      `the layer "${name}" is saved as ${`${encoding} ${compression}`.trim()}, which is not supported`,
    )
  try {
    const bytes = decompress(Buffer.from(data, "base64"), { maxOutputLength: count * CELL_BYTES })
    return Array.from({ length: Math.ceil(bytes.length / CELL_BYTES) }, (_, at) =>
      bytes.readUInt32LE(at * CELL_BYTES),
    )
  } catch (error) {
    throw new Error(`the layer "${name}" is damaged (${(error as Error).message})`)
  }
}

export function cellsOf(layer: SavedLayer, count: number): number[] {
  const { name, data = [] } = layer
  const cells = typeof data === "string" ? unpacked(layer, data, count) : data
  if (cells.length !== count)
    throw new Error(`the layer "${name}" is damaged: it has ${cells.length} tiles, and the map has ${count}`)
  return cells.map((cell) => (cell & ~ROTATED_120) >>> 0)
}
