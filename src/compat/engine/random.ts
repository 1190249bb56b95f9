export * from "../../engine/rules/random"
export { random } from "../../engine/rules/random"
