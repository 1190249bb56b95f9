import { Button, emit, Outcome } from "pocket-arcade/rules"

export let score = 0
export let option = 0

export function start(_mode: number, _level: number, chosen: number): void {
  score = 0
  option = chosen
}

export function step(_held: number, pressed: number): Outcome {
  if (pressed & Button.Right) score += 10
  if (pressed) emit(0, pressed)
  return pressed & Button.A ? Outcome.GameOver : Outcome.Playing
}
