export { showNumber } from "../../engine/graphics/text"
export { drawGlyph, drawNumber } from "../painting"
