export * from "../../engine/text"
export { drawGlyph, drawNumber, showNumber } from "../../engine/text"
