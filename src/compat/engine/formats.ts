export * from "../../engine/formats"
export { BIG_FONT, SPRITE_ENTRY_BYTES, ZERO_GLYPH } from "../../engine/formats"
