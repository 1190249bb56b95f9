export * from "../../pack/controls"
export { controls } from "../../pack/controls"
