// The power-ups' timers. Each kind has two, so it stacks twice; a third catch renews the one that has less left.
import { TICKS_PER_SECOND } from "pocket-arcade/rules"
import { resizePaddle } from "./paddle"
import { Power, POWER_KINDS } from "./constants"

export const POWER_TICKS = 10 * TICKS_PER_SECOND

/** Ticks during which some power has been running. */
export let powerClock = 0
/** Indexed by kind, the clock at which the later timer ends; then the same for the earlier timers. */
export let powerEnds: number[]
export let nextPowerEnd = 0
/** Indexed by kind: how many of its timers are running. */
export let stacks: Buffer

export function makePowers(): void {
  powerEnds = []
  for (let timer = 0; timer < 2 * POWER_KINDS; timer++) powerEnds.push(0)
  stacks = Buffer.alloc(POWER_KINDS)
  powerClock = 0
}

export function freePowers(): void {
  powerEnds = stacks = undefined
}

export function clearPowers(): void {
  powerClock += POWER_TICKS
  stacks.fillAt(0, POWER_KINDS, 0)
  nextPowerEnd = 0
  resizePaddle(0)
}

export function startTimer(kind: Power): void {
  powerEnds[kind + POWER_KINDS] = powerEnds[kind]
  powerEnds[kind] = powerClock + POWER_TICKS
  countStacks()
}

/** Advances the timers, and returns whether one has run out. */
export function runTimers(): boolean {
  if (++powerClock < nextPowerEnd) return false
  countStacks()
  return true
}

function countStacks(): void {
  nextPowerEnd = 0
  for (let kind = 0; kind < POWER_KINDS; kind++) {
    let end = powerEnds[kind]
    let count = 0
    if (end > powerClock) {
      count = 1
      if (powerEnds[kind + POWER_KINDS] > powerClock) {
        count = 2
        end = powerEnds[kind + POWER_KINDS]
      }
      if (!nextPowerEnd || end < nextPowerEnd) nextPowerEnd = end
    }
    stacks[kind] = count
  }
  resizePaddle(stacks[Power.Expand] - stacks[Power.Shrink])
}
