export * from "../../engine/regions"
export { changingScreen, touch } from "../../engine/regions"
