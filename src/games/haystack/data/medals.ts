import { Medals } from "pocket-arcade/assets"
import { HARVEST_LEVEL, MAX_LOAD } from "../rules/constants"
import { MEDAL_X, MEDAL_Y } from "./layout"

/** Four bales under a golden one earn this in Rush and Versus. */
export const BIG_LOAD_POINTS = 12
export const GOOD_RUSH_POINTS = 90
export const GREAT_RUSH_POINTS = 150
export const VETERAN_LEVEL = 12
export const BARON_POINTS = 500

const medals = new Medals(MEDAL_X, MEDAL_Y)
export const FULL_STACK = medals.add("FULL STACK", `CARRY ${MAX_LOAD} BALES`)
export const TEAMWORK = medals.add("TEAMWORK", "CATCH A WIDE BALE IN CO-OP")
export const HARVEST_HOME = medals.add("HARVEST HOME", `CLEAR LEVEL ${HARVEST_LEVEL}`)
export const TOP_HEAVY = medals.add("TOP HEAVY", `UNLOAD ${BIG_LOAD_POINTS} POINTS AT ONCE`)
export const RUSH_HOUR = medals.add("RUSH HOUR", `SCORE ${GOOD_RUSH_POINTS} IN RUSH`)
export const OLD_HAND = medals.add("OLD HAND", `CLEAR LEVEL ${VETERAN_LEVEL} ALONE`)
export const GOLD_RUSH = medals.add("GOLD RUSH", `SCORE ${GREAT_RUSH_POINTS} IN RUSH`)
export const HAY_BARON = medals.add("HAY BARON", `SCORE ${BARON_POINTS} ALONE`)
export const MEDALS = medals.pack()
