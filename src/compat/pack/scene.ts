export * from "../../pack/scene"
export { centred, Fields, page, type Part, picture, rect, scene, sprite, text } from "../../pack/scene"
