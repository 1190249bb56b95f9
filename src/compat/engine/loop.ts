export * from "../../engine/loop"
export { keepingUp, tick } from "../../engine/loop"
