export * from "../../engine/pool"
export { Pool } from "../../engine/pool"
