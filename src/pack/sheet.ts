import { HAS_INK, HAS_MASK, HAS_OUTLINE, SPRITE_ENTRY_BYTES } from "../engine/formats"
import { PIXEL_BITS } from "../engine/graphics/display"
import { centreOn, coloursOf, enlarge, heightOf, packColumns, plate, rowsOf, widthOf } from "./art"
import { Font, lettering } from "./font"
import { silhouetteRects } from "./outline"
import { colour, TRANSPARENT } from "./palette"
import { forPool } from "./pooled"
import { COUNTDOWN_SCALE, CURSOR } from "./theme"

const MAX_SPRITES = 255
const MAX_SPRITE_PIXELS = 255
/** The VM reads no index past this. */
const MAX_SHEET_BYTES = 57344
const MAX_OUTLINE_RECTS = 255

/** Words on a plate, as art for a sprite that stands out over play. */
export function banner(words: string, font: Font, scale = 1): string {
  const text = enlarge(lettering(words, font, "w"), scale)
  return centreOn(plate(widthOf(text) + 8, heightOf(text) + 6, "y", "n"), text)
}

/**
 * A game's sprites. Art with no `.` replaces all of its box. In mono, art with a `.` can only light pixels.
 * While the game runs, a sprite holds 45 bytes of heap, or 75 if it has both a `.` and several colours.
 */
export class Sheet {
  private entries: number[][] = [[0, 0, 0, 0, 0]]
  private bytes: number[] = []

  constructor() {
    this.add(CURSOR, ...["1", "2", "3"].map((digit) => banner(digit, Font.Big, COUNTDOWN_SCALE)))
  }

  /** Adds pictures with consecutive numbers, and returns the first. */
  add(...pictures: string[]): number {
    return this.addAll(pictures, false)
  }

  /** As `add`. In mono each hides what is behind it and has a dark outline, at 0.1 ms or more a frame. */
  addOutlined(...pictures: string[]): number {
    return this.addAll(pictures, PIXEL_BITS === 1)
  }

  /** As `addOutlined`, for a tile, whose outline must not reach its neighbours. */
  addOutlinedInBox(picture: string): number {
    return this.addAll([picture], PIXEL_BITS === 1, 0)
  }

  private addAll(pictures: string[], outlined: boolean, margin = 1): number {
    const first = this.entries.length
    for (const rows of pictures.map(rowsOf)) {
      if (Math.max(rows[0].length, rows.length) > MAX_SPRITE_PIXELS)
        throw new Error(
          `a sprite is at most ${MAX_SPRITE_PIXELS} pixels each way, and this is ${rows[0].length}×${rows.length}; slice it`,
        )
      const solid = !rows.join("").includes(TRANSPARENT)
      const colours = coloursOf(rows)
      let kind = HAS_MASK | HAS_INK
      if (solid) kind = HAS_INK
      else if (colours.length === 0) kind = 0
      else if (PIXEL_BITS === 1) kind = HAS_MASK | 1
      else if (colours.length === 1) kind = HAS_MASK | colours[0]
      let mask = kind & HAS_MASK ? packColumns(rows, 1, PIXEL_BITS === 1 ? colour : () => 1) : []
      if (outlined) {
        const rects = silhouetteRects(rows, margin)
        if (rects.length > MAX_OUTLINE_RECTS) throw new Error("this picture is too ragged to have an outline")
        mask = [rects.length, ...rects.flat()]
        kind = HAS_OUTLINE | HAS_INK
      }
      const start = this.bytes.length
      this.entries.push([rows[0].length, rows.length, kind, start, start + mask.length])
      this.bytes.push(...mask)
      if (kind & HAS_INK) this.bytes.push(...packColumns(rows, PIXEL_BITS, colour))
    }
    return first
  }

  /** Packs all the sprites into one Buffer. Call it after the last `add`. */
  pack(): Buffer {
    const count = this.entries.length
    if (count > MAX_SPRITES)
      throw new Error(`a sheet holds ${MAX_SPRITES} sprites, and this one has ${count}`)
    if (count * SPRITE_ENTRY_BYTES + this.bytes.length > MAX_SHEET_BYTES)
      throw new Error(
        `a game's sprites hold ${MAX_SHEET_BYTES} bytes, and these take more; make them smaller`,
      )
    const table = this.entries.flatMap(([width, height, kind, ...starts]) => {
      const offsets = starts.map((start) => count * SPRITE_ENTRY_BYTES + start)
      return [width, height, kind, ...offsets.flatMap((offset) => [offset & 255, offset >> 8])]
    })
    table[0] = count
    return forPool("sheet", table.concat(this.bytes))
  }
}
