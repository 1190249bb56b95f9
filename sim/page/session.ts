import { gameLogLine } from "../handheld/game-log"
import { Handheld } from "../handheld/handheld"
import { consoleState, currentRun, screenName } from "../program/inspect"
import { type Run, withLaunch } from "../program/launch"
import { Diverged, Player } from "../replay/player"
import { Recorder } from "../replay/recorder"
import type { Replay } from "../replay/replay"
import { sameBytes } from "../saves/record"
import type { Build } from "./delivery"
import { TICK_MS } from "./pacer"
import type { FlashRecord, Records, Saves } from "./saves"
import { type TickInput, Timeline } from "./timeline"

const MAX_LOG_LINES = 2000

export interface LogLine {
  tick: number
  text: string
}

/** How a handheld is powered on. */
export interface Start {
  entropy: number
  /** What is in its flash. */
  records: Records
  /** The buttons that are down at that moment. */
  held?: number
  /** Straight in this run, without the menus. */
  run?: Run
  /** What the console's count of ticks starts from. */
  tick?: number
  /** Plays this. `run` must be its run. */
  replay?: Replay
  eligibleForHighScore?: boolean
}

/** One handheld from power-on, with the history that time travel needs. */
export class Session {
  readonly timeline: Timeline
  readonly recorder: Recorder
  /** The first place where the replay went another way. It plays on all the same. */
  divergence?: Diverged
  /** Gets what the program saves, except while the past or a replay is being played. */
  saves?: Pick<Saves, "write" | "scoreTables">
  private player?: Player
  private divergedAt = 0
  /** Each change to the flash, by the tick that it led to. */
  private saved: ({ tick: number; key: string } & FlashRecord)[] = []
  // The shell's variables, by tick.
  private runTicks: number[] = []
  private eligibleForHighScore: boolean[] = []

  private constructor(
    readonly build: Build,
    readonly start: Start,
    readonly handheld: Handheld,
    private log: LogLine[],
  ) {
    const { device } = handheld
    if (start.tick) device.tick = start.tick
    if (start.replay || start.eligibleForHighScore === false) device.eligibleForHighScore = false
    this.timeline = new Timeline(handheld)
    this.recorder = new Recorder(handheld)
    this.player = start.replay && new Player(handheld, start.replay)
    handheld.onRecord = (key, value) => {
      if (this.timeline.isRerunning || this.isReplaying) return
      const id = this.runId
      const run = id ? { id, score: consoleState(handheld).score! } : undefined
      this.saves?.write({ key, value, base: this.inFlash(key)?.base, run })
      this.saved.push({ tick: this.timeline.tick + 1, key, value, base: value })
    }
    handheld.onLog = (line) => this.timeline.isRerunning || addToLog(log, this.timeline.tick + 1, line)
  }

  static async powerOn(vm: WebAssembly.Module, build: Build, start: Start): Promise<Session> {
    const program = start.run ? withLaunch(build.program, start.run) : build.program
    const log: LogLine[] = []
    const prepare = (handheld: Handheld): void => {
      start.records.forEach((value, key) => handheld.putRecord(key, value))
      handheld.buttons = () => start.held ?? 0
      handheld.onLog = (line) => addToLog(log, start.tick ?? 0, line)
    }
    return new Session(
      build,
      start,
      await Handheld.boot(vm, program, { entropy: start.entropy, prepare }),
      log,
    )
  }

  get isReplaying(): boolean {
    return this.player?.finished === false
  }

  /** Throws a `Crash`. */
  advance(source: (tick: number) => TickInput): void {
    const { timeline, handheld } = this
    const wasReplaying = this.isReplaying
    this.saved = this.saved.filter(({ tick }) => tick <= timeline.tick)
    while ((this.log.at(-1)?.tick ?? 0) > timeline.tick) this.log.pop()
    if (timeline.tick < this.divergedAt) this.divergence = undefined
    timeline.advance(source, this.takeStoredTables())
    this.runTicks[timeline.tick] = handheld.device.runTicks
    this.eligibleForHighScore[timeline.tick] = handheld.device.eligibleForHighScore
    this.recorder.observe()
    if (wasReplaying && !this.divergence) this.checkReplay()
  }

  private get runId(): string | undefined {
    const run = currentRun(this.handheld)
    return run && JSON.stringify(run)
  }

  private inFlash(key: string): FlashRecord | undefined {
    const first = this.start.records.get(key)
    return this.saved.findLast((save) => save.key === key) ?? (first && { value: first, base: first })
  }

  /** The stored score tables that differ from the flash, at moments when the console has none in memory. */
  private takeStoredTables(): Records {
    const { tick } = this.timeline
    const changed: Records = new Map()
    const isPlaying = this.runTicks[tick] > this.runTicks[tick - 1]
    if (!isPlaying && screenName(this.handheld) !== "launcher") return changed
    for (const [key, stored] of this.saves?.scoreTables(this.runId) ?? []) {
      const old = this.inFlash(key)
      if (sameBytes(old?.value, stored.value) && sameBytes(old?.base, stored.base)) continue
      this.saved.push({ tick: tick + 1, key, ...stored })
      changed.set(key, stored.value)
    }
    return changed
  }

  /** What the program has printed up to the tick on screen, and in a tick that has just failed. */
  logSoFar(): LogLine[] {
    const { tick, last } = this.timeline
    return tick === last ? this.log : this.log.filter((line) => line.tick <= tick)
  }

  private checkReplay(): void {
    try {
      this.player!.check()
    } catch (error) {
      if (!(error instanceof Diverged)) throw error
      this.divergence = error
      this.divergedAt = this.timeline.tick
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
  get lastMomentOfPlay(): { tick: number; eligibleForHighScore?: boolean } {
    const { runTicks } = this
    let { tick } = this.timeline
    while (runTicks[tick] && runTicks[tick] === runTicks[tick - 1]) tick--
    return { tick, eligibleForHighScore: this.eligibleForHighScore[tick] ?? this.start.eligibleForHighScore }
  }
}

function addToLog(log: LogLine[], tick: number, line: string): void {
  const text = gameLogLine({ tick }, line)
  if (text && log.push({ tick, text }) > MAX_LOG_LINES) log.shift()
}
