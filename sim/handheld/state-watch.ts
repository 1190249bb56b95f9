// Stops a run whose bot or view changes the state, where the build could not see that it would.
import { Phase } from "../../src/engine/loop/phase"
import { Crash } from "../errors/crash"
import { hashState } from "../program/hash"
import type { Device } from "../program/host-table"
import type { Program, StateVariable } from "../program/program"
import type { Globals } from "../vm/globals"

const CULPRITS: Partial<Record<Phase, string>> = { [Phase.Bot]: "the bot", [Phase.Draw]: "draw" }

export class StateWatch {
  private before: string[] = []

  constructor(
    private program: Program,
    private device: Device,
    private globals: Globals,
  ) {}

  /** Call it as one phase gives way to the next. */
  check(ended: Phase, next: Phase): Crash | undefined {
    const { program, device } = this
    const watched = program.states[program.games[device.runningGame]?.name]?.watched ?? []
    const changed = watched.find(
      (variable, at) => this.before[at] && this.before[at] !== this.hashOf(variable),
    )
    // `react` runs in every replay, so it may change what it likes. Menus draw too, but after no rules.
    const isWatched =
      next === Phase.Bot || (next === Phase.Draw && ended === Phase.Rules && !device.eventBytes)
    this.before = isWatched ? watched.map((variable) => this.hashOf(variable)) : []
    return changed && new Crash(describe(CULPRITS[ended]!, changed, program))
  }

  private hashOf(variable: StateVariable): string {
    return hashState({ variables: [variable], fieldsSince: {} }, Infinity, ({ slot }) =>
      this.globals.read(slot!),
    )
  }
}

function describe(culprit: string, { name, file, slot }: StateVariable, { symbols }: Program): string {
  if (name === "randomState")
    return `${culprit} called random, which takes the rules' next number, so a replay would differ; use Math.random in a view, and a counter in a bot`
  return `${file}:${symbols.globals[slot!].line}: ${culprit} changed ${name}, which the rules use, so a replay would differ; change it in step, or keep a copy`
}
