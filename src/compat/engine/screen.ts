// `playerSlots` is accepted and ignored: every frame is sent whole, so no slot has priority.
import { clearScreen as clear } from "../../engine/graphics/screen"

export const clearScreen: (colour: number, playerSlots?: number) => void = clear

export const setPlayerSlots: (playerSlots: number) => void = () => {}
