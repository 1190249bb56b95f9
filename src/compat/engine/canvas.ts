export * from "../../engine/canvas"
export { drawSprite, paint, pixels, sheet } from "../../engine/canvas"
