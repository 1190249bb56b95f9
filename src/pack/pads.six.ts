// What screens call the buttons of a board with a pad, A and B. See pads.eight.ts.

export const TWO_PADS: boolean = false
export const PAD: string = "PAD"
export const BUTTON_A: string = "A"
export const BUTTON_B: string = "B"

export function hints(onA: string, onB?: string): string {
  return `A ${onA}` + (onB ? `   B ${onB}` : "")
}
