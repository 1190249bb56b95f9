import { Crash } from "../errors/crash"
import { BUTTON_BITS } from "../handheld/board"
import { gameLogLine } from "../handheld/game-log"
import { Handheld } from "../handheld/handheld"
import { currentRun, screenName } from "../program/inspect"
import { type Run, withLaunch } from "../program/launch"
import { Diverged, Player } from "../replay/player"
import { Recorder } from "../replay/recorder"
import type { Replay } from "../replay/replay"
import type { Build } from "./delivery"
import { TICK_MS } from "./pacer"
import { RecordSync, type Updates } from "./record-sync"
import type { Records, Saves } from "./saves"
import type { TickInput } from "./situation"
import { Timeline } from "./timeline"

const MAX_LOG_LINES = 2000
/** Time for a press to wake the console, and for another to pause it. */
const LEAVING_TICKS = 8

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
  /** Gets each change to a record in the tick that makes it, and keeps the console's records up to date. */
  saves?: Saves
  /** The next tick does not follow from honest play, so a run that is open becomes practice. */
  isAltered = false
  private sync: RecordSync
  private player?: Player
  private divergedAt = 0
  /** Each change to the flash, by the tick that it led to. */
  private saved: { tick: number; key: string; value: Uint8Array }[] = []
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
    if (start.eligibleForHighScore !== undefined) device.eligibleForHighScore = start.eligibleForHighScore
    this.timeline = new Timeline(handheld)
    this.sync = new RecordSync(handheld)
    this.recorder = new Recorder(handheld)
    this.player = start.replay && new Player(handheld, start.replay)
    handheld.onRecord = (key, value) => {
      if (!this.timeline.isRerunning) this.saved.push({ tick: this.timeline.tick + 1, key, value })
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

  /** The run on screen changes no record, or will not once it is played on from here. */
  get isPractice(): boolean {
    const { device } = this.handheld
    return (
      device.runningGame >= 0 && !this.isReplaying && (!device.eligibleForHighScore || this.becomesPractice)
    )
  }

  private get becomesPractice(): boolean {
    return this.handheld.device.runIsOpen && (this.isAltered || this.timeline.tick < this.timeline.last)
  }

  /** Throws a `Crash`. */
  advance(source: (tick: number) => TickInput): void {
    const { timeline, handheld } = this
    const wasReplaying = this.isReplaying
    this.saved = this.saved.filter(({ tick }) => tick <= timeline.tick)
    while ((this.log.at(-1)?.tick ?? 0) > timeline.tick) this.log.pop()
    if (timeline.tick < this.divergedAt) this.divergence = undefined
    this.runTick(source)
    this.runTicks[timeline.tick] = handheld.device.runTicks
    this.eligibleForHighScore[timeline.tick] = handheld.device.eligibleForHighScore
    this.recorder.observe()
    if (wasReplaying && !this.divergence) this.checkReplay()
  }

  private runTick(source: (tick: number) => TickInput): void {
    const { timeline, handheld, sync, saves } = this
    // It outlasts a tick that crashes, which has already cut off the future.
    const disqualifies = (this.isAltered = this.becomesPractice)
    const before = sync.view(this.recordsAt(timeline.tick))
    const updates: Updates = saves ? sync.updates(before, saves.read()) : new Map()
    updates.forEach((body, number) => (before[number] = body))
    sync.asRecords(updates).forEach((value, key) => this.saved.push({ tick: timeline.tick + 1, key, value }))
    const edit = (): void => {
      if (disqualifies) handheld.device.eligibleForHighScore = false
      sync.apply(updates)
    }
    timeline.advance(source, disqualifies || updates.size ? edit : undefined)
    this.isAltered = false
    if (saves)
      for (const change of sync.changes(before, sync.view(this.recordsAt(timeline.tick)))) saves.write(change)
  }

  /** Before the session is dropped: gives a run that is open its row, as Quit would. It is practice from then on. */
  leave(): void {
    const { timeline, handheld } = this
    const { device } = handheld
    const counts = (): boolean => device.runIsOpen && device.eligibleForHighScore && !this.isAltered
    timeline.seek(timeline.last)
    try {
      // The console works out its score as it pauses, and records it itself if the run ends first.
      for (let tick = 0; tick < LEAVING_TICKS && counts(); tick++) {
        const buttons = tick % 4 === 0 && screenName(handheld) === "play" ? BUTTON_BITS.start : 0
        this.advance(() => ({ buttons }))
      }
    } catch (error) {
      if (error instanceof Crash) return
      throw error
    }
    const isPaused = counts() && screenName(handheld) !== "play"
    const change = isPaused && this.sync.scoreChange(currentRun(handheld)!, device.pausedScore)
    if (change) this.saves?.write(change)
    this.isAltered = true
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
