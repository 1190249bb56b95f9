export * from "../../engine/scene"
export { drawScene } from "../../engine/scene"
