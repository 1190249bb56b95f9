import { packGlyphs } from "../../pack/font"
import { PALETTE_RGB } from "../../pack/palette"

export const GLYPHS = packGlyphs()
export const PALETTE = Buffer.from(PALETTE_RGB.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]))

/** Powers of two leave different remainders by 37, so `SLOT_OF_BIT[bit % 37]` is the bit's number. */
export const SLOT_OF_BIT = Buffer.alloc(37)
for (let slot = 0; slot < 31; slot++) SLOT_OF_BIT[(1 << slot) % 37] = slot
