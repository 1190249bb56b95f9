import { packGlyphs } from "../../pack/glyph-table"

export const GLYPHS = packGlyphs()
