export * from "../../engine/rules/events"
export { emit, eventBytes } from "../../engine/rules/events"
