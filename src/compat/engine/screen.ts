// Every frame is whole, so no slot is sent before another and `playerSlots` means nothing.
import { clearScreen as clear } from "../../engine/graphics/screen"

export const clearScreen: (colour: number, playerSlots?: number) => void = clear

export const setPlayerSlots: (playerSlots: number) => void = () => {}
