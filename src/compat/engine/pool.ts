export * from "../../engine/rules/pool"
export { Pool } from "../../engine/rules/pool"
