// What is drawn at one place is an entry: one integer, so that two are quick to compare. A plain sprite's entry is its
// number. Any other has a kind, a width, a height, and a low byte that the kind defines.

export const KIND_SHIFT = 28
export const WIDTH_SHIFT = 18
export const HEIGHT_SHIFT = 8
export const MAX_SIZE = 1023
export const LOW_BYTE = 255

export enum Kind {
  /** The low byte is a colour. */
  Rect = 1 << KIND_SHIFT,
  /** The low byte is a slot in labels.ts. */
  Text = 2 << KIND_SHIFT,
  Line = 3 << KIND_SHIFT,
  Circle = 4 << KIND_SHIFT,
  /** A sprite that is flipped or flashed. The low byte is its number, its width is 0, and its height holds flags. */
  Variant = 5 << KIND_SHIFT,
}

/** Puts an entry's pixels on the frame, with the top left corner of its box at (x, y). */
export type Renderer = (entry: number, x: number, y: number) => void

export function sizedEntry(kindAndDetail: number, width: number, height: number): number {
  return kindAndDetail | (width << WIDTH_SHIFT) | (height << HEIGHT_SHIFT)
}

/** 0 for a sprite, whose size is in the sheet. */
export function entryWidth(entry: number): number {
  return (entry >> WIDTH_SHIFT) & MAX_SIZE
}

export function entryHeight(entry: number): number {
  return (entry >> HEIGHT_SHIFT) & MAX_SIZE
}
