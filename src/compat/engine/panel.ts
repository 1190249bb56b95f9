export * from "../../engine/panel"
export { HEIGHT, WIDTH } from "../../engine/panel"
