// The buttons of a board with two pads, in words. controls.ts gives pictures of them, which are clearer.
export { hints } from "./prompts"

/** Whether the board has two pads, and not one with A and B. */
export const TWO_PADS: boolean = true
/** The pad that steers menus and one-player games. */
export const PAD: string = "LEFT PAD"
export const BUTTON_A: string = "RIGHT PAD →"
export const BUTTON_B: string = "RIGHT PAD ↓"
