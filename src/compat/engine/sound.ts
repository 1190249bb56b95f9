export * from "../../engine/sound"
export { playSound } from "../../engine/sound"
