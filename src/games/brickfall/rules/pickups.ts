// What happens when a power-up is caught, and when it runs out.
import { emit } from "pocket-arcade/rules"
import { limitBalls, splitBalls } from "./balls"
import { Event, Power } from "./constants"
import { runTimers, stacks, startTimer } from "./powers"

export function gainPower(kind: Power): void {
  startTimer(kind)
  if (kind === Power.Multiball) splitBalls()
  emit(kind === Power.Shrink || kind === Power.Fast ? Event.BadPower : Event.GoodPower)
}

/** Ends the powers whose time is up. Call it once a tick while `nextPowerEnd` is set. */
export function agePowers(): void {
  if (!runTimers()) return
  limitBalls(1 << stacks[Power.Multiball])
  emit(Event.PowerEnds)
}
