export * from "../../pack/palette"
export { colour } from "../../pack/palette"
