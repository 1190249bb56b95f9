import { Medals } from "pocket-arcade/assets"
import { MAX_BALLS, TOUR_WALLS } from "../rules/constants"
import { MEDAL_TOP } from "./layout"

export const COMBO_BRICKS = 20
export const QUICK_SECONDS = 150

// The notice stays in the top panel, clear of the field, the lives and the boss's health.
const medals = new Medals(0, MEDAL_TOP)
export const CLEAN_SWEEP = medals.add("CLEAN SWEEP", "CLEAR A WALL")
export const COOLED_OFF = medals.add("COOLED OFF", "BEAT THE KILN")
export const DEEP_DIVER = medals.add("DEEP DIVER", "BEAT THE SQUID IN THE TOUR")
export const JUGGLER = medals.add("JUGGLER", `HAVE ${MAX_BALLS} BALLS IN PLAY`)
export const AVALANCHE = medals.add("AVALANCHE", `MAKE A COMBO OF ${COMBO_BRICKS}`)
export const GRAND_TOUR = medals.add("GRAND TOUR", "FINISH THE TOUR")
export const NON_STOP = medals.add("NON-STOP", `ALL ${TOUR_WALLS} WALLS IN ONE RUN`)
export const WRECKER = medals.add("WRECKER", `WIN HARD IN ${QUICK_SECONDS} SECONDS`)
export const MEDALS = medals.pack()
