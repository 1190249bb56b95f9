export * from "../../engine/platform/input"
export { Button } from "../../engine/platform/input"
