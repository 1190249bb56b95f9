// `pocket-arcade`: what a game uses while it runs.
export * from "./rules"
export type { Game } from "../engine/game"
export { HEIGHT, WIDTH } from "../engine/panel"
export { frameOf } from "../engine/animation"
export { newRun } from "../engine/game"
