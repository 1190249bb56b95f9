export * from "../../engine/rules"
export { Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "../../engine/rules"
