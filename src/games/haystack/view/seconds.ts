import { TICKS_PER_SECOND } from "pocket-arcade"

/** Rounds up, so that a timer reads 0 only once it has run out. */
export function secondsOf(ticks: number): number {
  return Math.idiv(ticks + (TICKS_PER_SECOND - 1), TICKS_PER_SECOND)
}
