export * from "../../engine/input"
export { Button } from "../../engine/input"
