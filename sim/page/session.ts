import { Handheld } from "../handheld"
import { type Run, withLaunch } from "../launch"
import { Player } from "../replay/player"
import { Recorder } from "../replay/recorder"
import type { Replay } from "../replay/replay"
import type { Build } from "./delivery"
import { type TickInput, Timeline } from "./timeline"

/** How a handheld is powered on. */
export interface Start {
  entropy: number
  /** Straight in this run, without the menus. */
  run?: Run
  /** What the console's count of ticks starts from. */
  tick?: number
  /** Plays this. `run` must be its run. */
  replay?: Replay
  setsRecord?: boolean
}

/** One handheld from power-on, with its past. */
export class Session {
  readonly timeline: Timeline
  readonly recorder: Recorder
  readonly player?: Player
  /** The shell's `runTicks`, by tick. */
  private runTicks: number[] = []

  private constructor(
    readonly build: Build,
    readonly start: Start,
    readonly handheld: Handheld,
  ) {
    const { globals } = handheld
    if (start.tick) globals.writeInteger("engine/loop#tick", start.tick)
    if (start.replay || start.setsRecord === false) globals.writeInteger("shell/play#setsRecord", 0)
    this.timeline = new Timeline(handheld)
    this.recorder = new Recorder(handheld)
    this.player = start.replay && new Player(handheld, start.replay)
  }

  static async powerOn(vm: WebAssembly.Module, build: Build, start: Start): Promise<Session> {
    const program = start.run ? withLaunch(build.program, start.run) : build.program
    return new Session(build, start, await Handheld.boot(vm, program, { entropy: start.entropy }))
  }

  /** Throws a `Crash`, or `Diverged`. */
  advance(source: (tick: number) => TickInput): void {
    const { timeline, handheld, player } = this
    const wasReplaying = player && !player.finished
    timeline.advance(source)
    this.runTicks[timeline.tick] = handheld.globals.number("shell/play#runTicks")
    this.recorder.observe()
    if (wasReplaying) player.check()
  }

  get hasPlayed(): boolean {
    return this.runTicks[this.timeline.tick] > 0
  }

  /** The last tick, up to the present one, in which a game's rules ran or started. */
  get lastTickOfPlay(): number {
    const { runTicks } = this
    let { tick } = this.timeline
    while (runTicks[tick] && runTicks[tick] === runTicks[tick - 1]) tick--
    return tick
  }
}
