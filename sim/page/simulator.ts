// The page's state, and all that can be done to it. The views only read it and call it.
import { consoleState } from "../inspect"
import { checkLaunch, type Run } from "../launch"
import type { Replay } from "../replay/replay"
import { UserError } from "../user-error"
import type { Tone } from "../wiring"
import type { Build, Catalogue } from "./delivery"
import { fetchBuild, fetchCatalogue, fetchVm } from "./downloads"
import { Presses } from "./input/presses"
import { Pacer, TICK_MS } from "./pacer"
import { resume } from "./resume"
import { Saves } from "./saves"
import { Session } from "./session"
import { situationOf } from "./situation"

export interface Work {
  text: string
  /** From 0 to 1, where it is known. */
  share?: number
}

export class Simulator {
  readonly presses = new Presses()
  readonly pacer = new Pacer()
  catalogue?: Catalogue
  boardId?: string
  session?: Session
  /** False while time is stopped. */
  running = true
  /** The clock waits for this. */
  work?: Work
  problem?: string
  notice?: string
  onTone?: (tone: Tone) => void
  /** After each new tick. */
  onTick?: () => void

  /** Counts the loads, so that one that has been overtaken can tell. */
  private loads = 0
  private sessionBoardId?: string
  private stoppedByProblem = false
  private saves: Saves

  constructor(storage?: Storage) {
    this.saves = new Saves(storage, (message) => (this.problem = message))
  }

  /** Powers on a board: the catalogue's default, if it has no such `id`. */
  chooseBoard(id?: string): Promise<void> {
    this.boardId = id
    return this.load("Loading", async (vm) => this.powerOn(vm, await this.fetchChosenBuild()))
  }

  /** Fetches the program again, and returns to the same game and tick. */
  reload(): Promise<void> {
    return this.load("Rebuilding", async (vm, work) => {
      const build = await this.fetchChosenBuild()
      const old = this.session
      if (!old || this.sessionBoardId !== this.boardId || !hasRun(build, old.recorder.replay()?.run)) {
        return this.powerOn(vm, build)
      }
      work.text = `Returning to tick ${old.timeline.tick}`
      return resume(vm, build, old, (share) => (work.share = share))
    })
  }

  playReplay(replay: Replay): Promise<void> {
    return this.load("Loading the replay", async (vm) =>
      this.powerOn(vm, await this.fetchChosenBuild(), replay),
    )
  }

  /** Once for each frame of the browser's. */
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
    if (timeline.tick < timeline.last) timeline.seek(timeline.tick + 1)
    else this.advance(session)
  }

  seek(tick: number): void {
    if (this.work) return
    this.setRunning(false)
    this.session?.timeline.seek(tick)
  }

  report(error: unknown): void {
    this.problem = error instanceof Error ? error.message : String(error)
    if (!(error instanceof UserError)) console.error(error)
  }

  /** False if the tick failed, which stops time. */
  private advance(session: Session): boolean {
    const { handheld, isReplaying: wasReplaying, divergence } = session
    try {
      session.advance(() => this.presses.next(situationOf(handheld)))
      if (session.divergence !== divergence) throw session.divergence
    } catch (error) {
      this.report(error)
      this.running = false
      this.stoppedByProblem = true
      return false
    }
    this.onTick?.()
    if (wasReplaying && !session.isReplaying) this.endReplay(session)
    return true
  }

  /** A run that was recorded unfinished waits, so that it can be played on. */
  private endReplay({ handheld, start }: Session): void {
    const { hash, screen } = consoleState(handheld)
    const { actions, checkpoints } = start.replay!
    const isWhole = hash === checkpoints.get(actions.length)
    this.notice = isWhole ? `The replay ended as recorded, with hash ${hash}.` : undefined
    if (isWhole && screen === "play") this.running = false
  }

  private async fetchChosenBuild(): Promise<Build> {
    const { boards, defaultBoard } = (this.catalogue = await fetchCatalogue())
    if (!boards.some(({ id }) => id === this.boardId)) this.boardId = defaultBoard
    return fetchBuild(this.boardId!)
  }

  private powerOn(vm: WebAssembly.Module, build: Build, replay?: Replay): Promise<Session> {
    const [entropy] = crypto.getRandomValues(new Int32Array(1))
    this.running = true
    return Session.powerOn(vm, build, { entropy, records: this.saves.read(), run: replay?.run, replay })
  }

  /** If it fails, the session that there was goes on. */
  private async load(
    text: string,
    make: (vm: WebAssembly.Module, work: Work) => Promise<Session>,
  ): Promise<void> {
    const load = ++this.loads
    this.problem = undefined
    const work = (this.work = { text })
    try {
      const session = await make(await fetchVm(), work)
      if (load === this.loads) this.adopt(session)
    } catch (error) {
      if (load === this.loads) this.report(error)
    }
    if (load === this.loads) this.work = undefined
  }

  private adopt(session: Session): void {
    const { handheld, timeline } = session
    session.onSave = (key, value) => this.saves.write(key, value)
    handheld.onTone = (tone) => timeline.isRerunning || this.onTone?.(tone)
    this.session = session
    this.sessionBoardId = this.boardId
    if (session.divergence) this.report(session.divergence)
    this.notice = session.isReplaying ? "Playing a replay." : undefined
    this.setRunning(this.running || this.stoppedByProblem)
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
