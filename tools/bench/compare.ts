// Plays the same ticks in the simulator and on the emulated Pico, and pairs up the work that both did.
import { isDeepStrictEqual } from "node:util"
import { screenName } from "../../sim/program/inspect"
import type { Program } from "../../sim/program/program"
import { type Counter, COUNTERS } from "../../sim/vm/meter"
import { Phase } from "../../src/engine/loop/phase"
import type { PicoFiles } from "../pico/firmware"
import { type FramePair, Twins } from "../pico/twins"
import type { Sample, Weights } from "./fit"
import { watchLevels } from "./play"
import { FRAME_PHASES } from "./profile"

export interface Comparison {
  ticks: (FramePair & { changedLevel: boolean; isPlaying: boolean })[]
  /** The phases in which both machines did the same work. */
  samples: (Sample & { phase: Phase })[]
}

/** `script` returns the buttons for each tick, and ends the comparison by ending. */
export async function compare(
  files: PicoFiles,
  program: Program,
  script: (twins: Twins) => Iterable<number>,
): Promise<Comparison> {
  const twins = await Twins.boot(files, program)
  twins.emulated.skipsWaits = true
  const isNewLevel = watchLevels(twins.simulated)
  const counts = countByPhase(twins)
  const collected = collectionsByPhase(twins)
  const comparison: Comparison = { ticks: [], samples: [] }
  let wereInStep = true

  for (const buttons of script(twins)) {
    counts.length = 0
    const pair = twins.step(buttons)
    const { estimated, emulated } = pair
    const isPlaying = screenName(twins.simulated) === "play"
    comparison.ticks.push({ ...pair, changedLevel: isNewLevel(estimated), isPlaying })
    // Whichever is short of time draws and sends less, and each collects its heap at its own moments.
    const sentAlike = isDeepStrictEqual(estimated.windows, emulated.windows)
    for (const phase of FRAME_PHASES) {
      if (!estimated.phaseMs[phase] || !emulated.phaseMs[phase]) continue
      if (counts[phase].collectorSteps > 0 !== collected[phase]) continue
      if (phase >= Phase.Draw && !(sentAlike && wereInStep)) continue
      comparison.samples.push({ phase, counts: counts[phase], micros: 1000 * emulated.phaseMs[phase] })
    }
    wereInStep = estimated.complete === emulated.complete
  }
  return comparison
}

/** Adds up what the meter counts in each phase, until the list is emptied. */
function countByPhase({ simulated }: Twins): Weights[] {
  const counts: Weights[] = []
  const { meter } = simulated.vm
  let before = meter.totals
  simulated.onPhaseEnd = (phase) => {
    const now = meter.totals
    const soFar = (counter: Counter): number =>
      (counts[phase]?.[counter] ?? 0) + now[counter] - before[counter]
    counts[phase] = Object.fromEntries(COUNTERS.map((counter) => [counter, soFar(counter)])) as Weights
    before = now
  }
  return counts
}

/** Whether the Pico collected its heap the last time through each phase. */
function collectionsByPhase({ emulated }: Twins): boolean[] {
  const collected: boolean[] = []
  const allocatedWords = emulated.allocationCounter()
  let before = allocatedWords()
  emulated.onPhaseEnd = (phase) => {
    collected[phase] = allocatedWords() < before
    before = allocatedWords()
  }
  return collected
}
