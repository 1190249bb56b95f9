import { expect, it } from "vitest"
import { COUNTERS, WEIGHTS } from "../../../sim/vm/meter"
import { estimate, fitWeights } from "../../../tools/bench/fit"

it("finds the weights behind some timings, past the odd long wait", () => {
  const truth = { ...WEIGHTS, opcodes: 1.2 * WEIGHTS.opcodes, calls: 0.7 * WEIGHTS.calls }
  let seed = 1
  const random = () => ((seed = Math.imul(seed, 1664525) + 1013904223) >>> 8) / 2 ** 24
  const samples = Array.from({ length: 300 }, (_, i) => {
    const counts = Object.fromEntries(COUNTERS.map((counter) => [counter, 0]))
    for (const counter of ["opcodes", "calls", "busMicros"])
      counts[counter] = (1000 * random()) / WEIGHTS[counter]
    return { counts, micros: estimate(counts, truth) + (i % 30 ? 0 : 9000) }
  })
  const fitted = fitWeights(samples, WEIGHTS)
  for (const counter of COUNTERS) expect(fitted[counter] / truth[counter] || 1, counter).toBeCloseTo(1, 1)
})
