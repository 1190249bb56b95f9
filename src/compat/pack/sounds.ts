export * from "../../pack/sounds"
export { Priority, soundBank } from "../../pack/sounds"
