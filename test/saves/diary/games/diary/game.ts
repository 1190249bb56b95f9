import { type Game, reachLevel } from "pocket-arcade"
import { start, step } from "./rules"

export const game: Game = { start, step, drawAll: () => reachLevel(2), draw() {} }
