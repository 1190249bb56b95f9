// Rules that depend on saved bytes from their first moment, and change them.
import { Button, Outcome, readSaved, writeSaved } from "pocket-arcade/rules"

export const VISITS = 16
export const STEPS = 127

export let score = 0

export function start(): void {
  score = 0
  for (let index = 0; index <= STEPS; index++) score += readSaved(index)
  writeSaved(VISITS, readSaved(VISITS) + 1)
}

export function step(_held: number, pressed: number): Outcome {
  if (pressed & Button.Right) {
    writeSaved(STEPS, readSaved(STEPS) + 1)
    score += 1000 * readSaved(STEPS)
  }
  return pressed & Button.A ? Outcome.GameOver : Outcome.Playing
}
