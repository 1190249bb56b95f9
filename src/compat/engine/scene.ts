export { paintScene as drawScene } from "../../engine/graphics/scene"
