export * from "../../engine/events"
export { emit, eventBytes } from "../../engine/events"
