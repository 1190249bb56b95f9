import type { Handheld } from "../../sim/handheld/handheld"
import { Phase } from "../../src/engine/loop/phase"
import { playScene, type Scene } from "./scenes"
import { sum } from "./statistics"

const FUNCTIONS_SHOWN = 15

export const FRAME_PHASES = [Phase.Input, Phase.Bot, Phase.Rules, Phase.Draw, Phase.Send]

/** Where a scene's time goes, in milliseconds a frame on average, changes of level aside. */
export interface Profile {
  phaseMs: Record<string, number>
  /** The phases of the scene's slowest frame. */
  worstPhaseMs: Record<string, number>
  windows: number
  /** The slowest first. A function's time includes the VM's own functions and transfers that it calls. */
  functions: { name: string; file: string; ms: number }[]
}

export async function profileScene(scene: Scene, ticks: number): Promise<Profile> {
  const { functions } = scene.program(1).symbols
  const functionMicros = functions.map(() => 0)
  const phaseTotals = Array<number>(Phase.Send + 1).fill(0)
  let worst = { totalMs: 0, phaseMs: phaseTotals }
  let running: number[] = []
  let frames = 0
  let windows = 0

  const start = (handheld: Handheld): void => void (running = handheld.startProfile())
  for await (const { frame, changedLevel } of playScene(scene, ticks, start)) {
    if (!changedLevel) {
      frames++
      windows += frame.windows.length
      running.forEach((micros, index) => (functionMicros[index] += micros))
      frame.phaseMs.forEach((ms, phase) => (phaseTotals[phase] += ms))
      if (frame.totalMs > worst.totalMs) worst = frame
    }
    running.fill(0)
  }

  const byName = (times: number[], count: number): Record<string, number> =>
    Object.fromEntries(FRAME_PHASES.map((phase) => [Phase[phase].toLowerCase(), times[phase] / count]))
  const ranked = functions
    .map(({ name, file }, index) => ({ name, file, ms: functionMicros[index] / 1000 / frames }))
    .sort((a, b) => b.ms - a.ms)
  const rest = { name: "all others", file: "", ms: sum(ranked.slice(FUNCTIONS_SHOWN).map(({ ms }) => ms)) }
  return {
    phaseMs: byName(phaseTotals, frames),
    worstPhaseMs: byName(worst.phaseMs, 1),
    windows: windows / frames,
    functions: [...ranked.slice(0, FUNCTIONS_SHOWN), rest],
  }
}
