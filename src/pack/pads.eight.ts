// What screens call the buttons of a board with two pads.

export const TWO_PADS: boolean = true
/** The pad that steers menus and one-player games. */
export const PAD: string = "LEFT PAD"
export const BUTTON_A: string = "RIGHT PAD →"
export const BUTTON_B: string = "RIGHT PAD ↓"

/** A footer that says what A and B do. */
export function hints(onA: string, onB?: string): string {
  return `RIGHT PAD: → ${onA}` + (onB ? `  ↓ ${onB}` : "")
}
