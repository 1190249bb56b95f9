export * from "../../engine/audio/sound"
export { playSound } from "../../engine/audio/sound"
