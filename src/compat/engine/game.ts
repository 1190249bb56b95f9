export * from "../../engine/game"
export { type Game, LEVEL_SHIFT, OPTION_SHIFT } from "../../engine/game"
