export * from "../../engine/random"
export { random } from "../../engine/random"
