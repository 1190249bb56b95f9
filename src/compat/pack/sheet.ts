export * from "../../pack/sheet"
export { Sheet } from "../../pack/sheet"
