export { paintRect as paint } from "../../engine/graphics/background"
export { background, backgroundBits } from "../../engine/graphics/buffers"
export { loadSprites, sheet } from "../../engine/graphics/sheet"
export { drawSprite, pixels } from "../painting"
