// Fits the cost meter's weights to times measured on the emulated Pico.
import { type Counter, COUNTERS } from "../../sim/vm/meter"
import { sum } from "./statistics"

export type Weights = Record<Counter, number>

/** A piece of work: what the meter counted, and what the emulated Pico took over it. */
export interface Sample {
  counts: Weights
  micros: number
}

/** The bus's time is worked out from its clock, not fitted. */
const FITTED = COUNTERS.filter((counter) => counter !== "busMicros")
const SWEEPS = 20_000
/** How firmly a weight stays where it was, so that one which the samples say little about does not wander. */
const INERTIA = 2e-5
/** A sample this far over its estimate held a wait for the firmware, which no counter stands for. */
const OUTLIER_SHARE = 0.3
const OUTLIER_MICROS = 1000
const SIGNIFICANT_DIGITS = 3

export const estimate = (counts: Weights, weights: Weights): number =>
  sum(COUNTERS.map((counter) => counts[counter] * weights[counter]))

/** Least squares with no weight below zero, in which a sample's error is allowed to grow with its root. */
export function fitWeights(all: Sample[], start: Weights): Weights {
  const samples = all.filter(
    ({ counts, micros }) => micros < estimate(counts, start) * (1 + OUTLIER_SHARE) + OUTLIER_MICROS,
  )
  const product = (a: Counter, of: (sample: Sample) => number): number =>
    sum(samples.map((sample) => (sample.counts[a] * of(sample)) / sample.micros))
  const gram = FITTED.map((a) => FITTED.map((b) => product(a, ({ counts }) => counts[b])))
  const target = FITTED.map((a) => product(a, ({ counts, micros }) => micros - counts.busMicros))
  const pull = INERTIA * sum(samples.map((sample) => sample.micros))
  const weights = FITTED.map((counter) => start[counter])

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    FITTED.forEach((counter, i) => {
      if (gram[i][i] === 0) return
      const spring = start[counter] > 0 ? pull / start[counter] ** 2 : 0
      const others = sum(weights.map((weight, j) => (j === i ? 0 : gram[i][j] * weight)))
      weights[i] = Math.max((target[i] - others + spring * start[counter]) / (gram[i][i] + spring), 0)
    })
  }
  const fitted = FITTED.map((counter, i) => [counter, Number(weights[i].toPrecision(SIGNIFICANT_DIGITS))])
  return { ...start, ...Object.fromEntries(fitted) }
}
