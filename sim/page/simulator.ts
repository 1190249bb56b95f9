// The page's state, and all that can be done to it. The views only read it and call it.
import { Crash } from "../errors/crash"
import { consoleState } from "../program/inspect"
import { checkLaunch, type Run } from "../program/launch"
import { Diverged } from "../replay/player"
import type { Replay } from "../replay/replay"
import { UserError } from "../errors/user-error"
import type { Tone } from "../handheld/wiring"
import { checkReplay } from "./check-replay"
import type { Build, Catalogue, Source } from "./delivery"
import { Presses } from "./input/presses"
import { Pacer, TICK_MS } from "./pacer"
import { resume } from "./resume"
import { Saves } from "./saves"
import { Session } from "./session"
import { situationOf } from "./situation"
import type { PageStorage } from "./storage"

export interface Work {
  text: string
  /** From 0 to 1, where it is known. */
  share?: number
}

interface ChosenBuild {
  build: Build
  boardId?: string
}

/** A session that has been made, and has not yet replaced the one on screen. */
interface Loaded {
  session: Session
  boardId?: string
  /** It carries on from the old one, so time stays stopped if it was. */
  resumed?: boolean
}

export class Simulator {
  readonly presses = new Presses()
  readonly pacer = new Pacer()
  catalogue?: Catalogue
  /** The board that is being loaded, and otherwise the one that is running. */
  boardId?: string
  session?: Session
  /** False while time is stopped. */
  running = true
  /** Loading or other slow work in progress. No tick runs until it ends. */
  work?: Work
  problem?: string
  /** The replay that `problem` is about, if it can be watched all the same. */
  refusedReplay?: Replay
  notice?: string
  /** An edit failed to build or to start, so the program on screen is the one from before it. */
  isOutdated = false
  onTone?: (tone: Tone) => void
  /** After each new tick, and each move to another. */
  onTick?: () => void

  /** Counts the loads, so that one that has been overtaken can tell. */
  private loads = 0
  private sessionBoardId?: string
  private stoppedByProblem = false
  private saves: Saves

  constructor(
    private source: Source,
    storage?: PageStorage,
  ) {
    this.saves = new Saves(storage, (message) => this.report(new UserError(message)))
  }

  /** Powers on a board: the catalogue's default, if it has no such `id`. */
  chooseBoard(id?: string): Promise<void> {
    this.boardId = id
    return this.load("Loading", async (vm) => this.powerOn(vm, await this.fetchChosenBuild()))
  }

  /** Fetches the program again, and returns to the same game and tick. */
  reload(): Promise<void> {
    const make = async (vm: WebAssembly.Module, work: Work): Promise<Loaded> => {
      const chosen = await this.fetchChosenBuild()
      const { build, boardId } = chosen
      const old = this.session
      if (!old || this.sessionBoardId !== boardId || !hasRun(build, old.recorder.replay()?.run)) {
        return this.powerOn(vm, chosen)
      }
      work.text = `Returning to tick ${old.timeline.tick}`
      return {
        session: await resume(vm, build, old, (share) => (work.share = share)),
        boardId,
        resumed: true,
      }
    }
    return this.load("Rebuilding", make, () => {
      this.isOutdated = this.session !== undefined
      this.stopForProblem()
    })
  }

  /** Only a replay that plays to its end as it was recorded replaces the run on screen, unless `anyway`. */
  playReplay(replay: Replay, anyway = false): Promise<void> {
    const make = async (vm: WebAssembly.Module, work: Work): Promise<Loaded> => {
      const chosen = await this.fetchChosenBuild()
      if (!anyway) await checkReplay(vm, chosen.build.program, replay, (share) => (work.share = share))
      return this.powerOn(vm, chosen, replay)
    }
    return this.load("Checking the replay", make, (error) => {
      if (!anyway && (error instanceof Diverged || error instanceof Crash)) this.refusedReplay = replay
    })
  }

  /** Pauses the game, as when the page loses the focus. A replay, or time that is stopped, is left alone. */
  pauseGame(): void {
    if (this.running && !this.session?.isReplaying) this.presses.pause()
  }

  /** Records the score of a run that is open, as when the page is closed. */
  leave(): void {
    if (!this.session) return
    this.session.handheld.onTone = undefined
    this.session.leave()
  }

  /** Runs the ticks that are due. Call it once for each of the browser's frames. */
  animate(elapsedMs: number): void {
    const { session } = this
    if (!session || this.work) return
    this.pacer.run(this.running ? elapsedMs : 0, () => {
      const startMs = session.nextTickAtMs
      return this.running && this.advance(session) ? session.nextTickAtMs - startMs : TICK_MS
    })
  }

  setRunning(running: boolean): void {
    this.running = running
    this.stoppedByProblem = false
    this.presses.dropTaps()
  }

  /** One tick on: the recorded one if there is one, and otherwise a new one with the buttons that are held. */
  step(): void {
    const { session } = this
    if (!session || this.work) return
    this.running = false
    const { timeline } = session
    if (timeline.tick < timeline.last) this.moveTo(session, timeline.tick + 1)
    else this.advance(session)
  }

  seek(tick: number): void {
    if (this.work) return
    this.setRunning(false)
    if (this.session) this.moveTo(this.session, tick)
  }

  report(error: unknown): void {
    this.problem = error instanceof Error ? error.message : String(error)
    this.refusedReplay = undefined
    if (!(error instanceof UserError)) console.error(error)
  }

  private moveTo({ timeline }: Session, tick: number): void {
    const from = timeline.tick
    timeline.seek(tick)
    if (timeline.tick !== from) this.onTick?.()
  }

  /** False if the tick failed, which stops time. */
  private advance(session: Session): boolean {
    const { handheld, isReplaying: wasReplaying, divergence } = session
    try {
      session.advance(() => this.presses.next(situationOf(handheld)))
      if (session.divergence && session.divergence !== divergence) throw session.divergence
    } catch (error) {
      this.report(error)
      this.stopForProblem()
      return false
    }
    this.onTick?.()
    if (wasReplaying && !session.isReplaying) this.endReplay(session)
    return true
  }

  /** Time runs again by itself after an edit that loads. */
  private stopForProblem(): void {
    this.stoppedByProblem ||= this.running
    this.running = false
  }

  /** A run that was recorded unfinished waits, so that it can be played on. */
  private endReplay({ handheld, start }: Session): void {
    const { hash, screen } = consoleState(handheld)
    const { actions, checkpoints } = start.replay!
    const isWhole = hash === checkpoints.get(actions.length)
    this.notice = isWhole ? `The replay ended as recorded, with hash ${hash}.` : undefined
    if (isWhole && screen === "play") this.running = false
  }

  private async fetchChosenBuild(): Promise<ChosenBuild> {
    const { boards, defaultBoard } = (this.catalogue = await this.source.catalogue())
    if (!boards.some(({ id }) => id === this.boardId)) this.boardId = defaultBoard
    const { boardId } = this
    return { build: await this.source.build(boardId!), boardId }
  }

  private async powerOn(
    vm: WebAssembly.Module,
    { build, boardId }: ChosenBuild,
    replay?: Replay,
  ): Promise<Loaded> {
    const [entropy] = crypto.getRandomValues(new Int32Array(1))
    const how = replay ? { run: replay.run, replay } : { held: this.presses.heldAtPowerOn() }
    return {
      session: await Session.powerOn(vm, build, { entropy, records: this.saves.read(), ...how }),
      boardId,
    }
  }

  /** Replaces the session with a new one. If that fails, the old one carries on unchanged. */
  private async load(
    text: string,
    make: (vm: WebAssembly.Module, work: Work) => Promise<Loaded>,
    onError?: (error: unknown) => void,
  ): Promise<void> {
    const load = ++this.loads
    this.problem = undefined
    const work = (this.work = { text })
    try {
      const loaded = await make(await this.source.vm(), work)
      if (load === this.loads) this.adopt(loaded)
    } catch (error) {
      if (load !== this.loads) return
      this.report(error)
      onError?.(error)
    }
    if (load !== this.loads) return
    this.work = undefined
    this.boardId = this.sessionBoardId ?? this.boardId
    this.presses.dropTaps()
  }

  private adopt({ session, boardId, resumed }: Loaded): void {
    const { handheld, timeline } = session
    if (!resumed) this.leave()
    session.saves = this.saves
    handheld.onTone = (tone) => timeline.isRerunning || this.onTone?.(tone)
    this.session = session
    this.sessionBoardId = boardId
    this.isOutdated = false
    if (session.divergence) this.report(session.divergence)
    this.notice = session.isReplaying ? "Playing a replay." : undefined
    if (!resumed) this.presses.cancelPause()
    this.setRunning(!resumed || this.running || this.stoppedByProblem)
  }
}

/** An edit can take away the game, mode or level that was being played. */
function hasRun({ program }: Build, run?: Run): boolean {
  try {
    if (run) checkLaunch(program.games, run)
    return true
  } catch {
    return false
  }
}
