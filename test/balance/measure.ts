// What every game's measurements share.
import { clearEvents } from "../../src/engine/rules/events"
import { type Outcome, TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { seeded } from "../support/seeded"

export interface Row {
  measure: string
  result: string
  /** In words. A row without one is only for information. */
  target?: string
  met?: boolean
}

/** Measures a game over seeds 1 to `seeds`. */
export type Rows = (seeds: number) => Row[]

export const MINUTE_TICKS = 60 * TICKS_PER_SECOND

/** Steps started rules as the device's loop does, until they end or `limit` ticks have run. Returns the ticks. */
export function playOut(
  step: (held: number, pressed: number) => Outcome,
  player: () => number,
  limit: number,
): number {
  for (let ticks = 1, last = 0, beforeLast = 0; ; ticks++) {
    const held = player()
    clearEvents()
    if (step(held, held & ~(last | beforeLast)) || ticks === limit) return ticks
    beforeLast = last
    last = held
  }
}

export function bySeed<T>(seeds: number, play: (seed: number) => T): T[] {
  return Array.from({ length: seeds }, (_, index) => play(index + 1))
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export const minutes = (ticks: number): string => `${(ticks / MINUTE_TICKS).toFixed(1)} min`
export const percent = (share: number): string => `${Math.round(100 * share)}%`

/** A player's eyes: each tick, give it what is on the screen, and get what was there `reactionMs` ago. */
export function delayed<T>(reactionMs: number): (now: T) => T {
  const ticks = Math.round((reactionMs * TICKS_PER_SECOND) / 1000)
  const seen: T[] = []
  return (now) => (seen.push(now) > ticks ? seen.shift()! : seen[0])
}

/** A player's own luck, from 0 up to 1. It is apart from the game's generator. */
export function chance(seed: number): () => number {
  const RANGE = 1 << 24
  const random = seeded(Math.imul(seed, 0x9e3779b1))
  return () => random(RANGE) / RANGE
}
