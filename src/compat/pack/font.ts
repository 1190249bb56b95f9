export * from "../../pack/font"
export { Font, fontHeight, glyphsOf, lettering, textWidth } from "../../pack/font"
