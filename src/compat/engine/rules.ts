export * from "../../engine/rules/outcome"
export { Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "../../engine/rules/outcome"
