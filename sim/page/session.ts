import { Handheld } from "../handheld"
import { type Run, withLaunch } from "../launch"
import { Diverged, Player } from "../replay/player"
import { Recorder } from "../replay/recorder"
import type { Replay } from "../replay/replay"
import type { Build } from "./delivery"
import { TICK_MS } from "./pacer"
import type { Records } from "./saves"
import { type TickInput, Timeline } from "./timeline"

/** How a handheld is powered on. */
export interface Start {
  entropy: number
  /** What is in its flash. */
  records: Records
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
  /** The first place where the replay went another way. It plays on all the same. */
  divergence?: Diverged
  /** Hears of what the program saves, except while the past or a replay is being played. */
  onSave?: (key: string, value: Uint8Array) => void
  private player?: Player
  private saved: { tick: number; key: string; value: Uint8Array }[] = []
  // The shell's variables, by tick.
  private runTicks: number[] = []
  private setsRecord: boolean[] = []

  private constructor(
    readonly build: Build,
    readonly start: Start,
    readonly handheld: Handheld,
  ) {
    const { device } = handheld
    if (start.tick) device.tick = start.tick
    if (start.replay || start.setsRecord === false) device.setsRecord = false
    this.timeline = new Timeline(handheld)
    this.recorder = new Recorder(handheld)
    this.player = start.replay && new Player(handheld, start.replay)
    handheld.onRecord = (key, value) => {
      if (this.timeline.isRerunning || this.isReplaying) return
      this.saved.push({ tick: handheld.tick, key, value })
      this.onSave?.(key, value)
    }
  }

  static async powerOn(vm: WebAssembly.Module, build: Build, start: Start): Promise<Session> {
    const program = start.run ? withLaunch(build.program, start.run) : build.program
    const prepare = (handheld: Handheld): void =>
      start.records.forEach((value, key) => handheld.putRecord(key, value))
    return new Session(build, start, await Handheld.boot(vm, program, { entropy: start.entropy, prepare }))
  }

  get isReplaying(): boolean {
    return this.player?.finished === false
  }

  /** Throws a `Crash`. */
  advance(source: (tick: number) => TickInput): void {
    const { timeline, handheld } = this
    const wasReplaying = this.isReplaying
    this.saved = this.saved.filter(({ tick }) => tick <= timeline.tick)
    timeline.advance(source)
    this.runTicks[timeline.tick] = handheld.device.runTicks
    this.setsRecord[timeline.tick] = handheld.device.setsRecord
    this.recorder.observe()
    if (wasReplaying && !this.divergence) this.checkReplay()
  }

  private checkReplay(): void {
    try {
      this.player!.check()
    } catch (error) {
      if (!(error instanceof Diverged)) throw error
      this.divergence = error
    }
  }

  /** The device's clock when its next tick can start. */
  get nextTickAtMs(): number {
    const { handheld } = this
    return Math.max(handheld.ms, handheld.device.dueAt + TICK_MS)
  }

  /** What was in flash at a tick. */
  recordsAt(tick: number): Records {
    const records = new Map(this.start.records)
    for (const save of this.saved) if (save.tick <= tick) records.set(save.key, save.value)
    return records
  }

  get hasPlayed(): boolean {
    return this.runTicks[this.timeline.tick] > 0
  }

  /** The last tick, up to the present one, in which a game's rules ran or started. */
  get lastMomentOfPlay(): { tick: number; setsRecord?: boolean } {
    const { runTicks } = this
    let { tick } = this.timeline
    while (runTicks[tick] && runTicks[tick] === runTicks[tick - 1]) tick--
    return { tick, setsRecord: this.setsRecord[tick] ?? this.start.setsRecord }
  }
}
