// The buttons of a board with a pad, A and B, in words. See pads.eight.ts.
export { hints } from "./prompts"

export const TWO_PADS: boolean = false
export const PAD: string = "PAD"
export const BUTTON_A: string = "A"
export const BUTTON_B: string = "B"
