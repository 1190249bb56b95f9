// Moves a sheet's pixels to the pool. src/engine/formats.ts has its layout.
import {
  HAS_INK,
  HAS_MASK,
  HAS_OUTLINE,
  OUTLINE_RECT_BYTES,
  SHEET_IS_POOLED_AT,
} from "../../../../src/engine/formats"
import { SPRITE_ENTRY_BYTES, SPRITE_INK_AT, SPRITE_MASK_AT } from "../../../../src/engine/formats"
import { asText } from "./overlap"

/** Each mask, outline and ink, by where the sheet keeps its offset. */
export function planesOf(sheet: Uint8Array, pixelBits: number): Map<number, string> {
  const planes = new Map<number, string>()
  for (let entry = SPRITE_ENTRY_BYTES; entry < sheet[0] * SPRITE_ENTRY_BYTES; entry += SPRITE_ENTRY_BYTES) {
    const [width, height, kind] = sheet.subarray(entry)
    const startOf = (field: number): number => sheet[entry + field] | (sheet[entry + field + 1] << 8)
    const add = (field: number, length: number): unknown =>
      planes.set(entry + field, asText(sheet.subarray(startOf(field), startOf(field) + length)))
    if (kind & HAS_OUTLINE) add(SPRITE_MASK_AT, 1 + sheet[startOf(SPRITE_MASK_AT)] * OUTLINE_RECT_BYTES)
    if (kind & HAS_MASK) add(SPRITE_MASK_AT, width * Math.ceil(height / 8))
    if (kind & HAS_INK) add(SPRITE_INK_AT, width * Math.ceil((height * pixelBits) / 8))
  }
  return planes
}

/** The sheet's entries alone, with offsets into the pool. */
export function pooledSheet(
  sheet: Uint8Array,
  planes: Map<number, string>,
  offsetOf: (plane: string) => number,
): Uint8Array {
  const entries = Buffer.from(sheet.subarray(0, sheet[0] * SPRITE_ENTRY_BYTES))
  entries[SHEET_IS_POOLED_AT] = 1
  for (const [at, plane] of planes) entries.writeUInt16LE(offsetOf(plane), at)
  return entries
}
