export * from "../../shell/choices"
export { BACK } from "../../shell/choices"
