export * from "../../engine/graphics/display"
export { HEIGHT, WIDTH } from "../../engine/graphics/display"
