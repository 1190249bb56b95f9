import type { Handheld } from "../handheld/handheld"
import { consoleState, currentRun, screenName } from "../program/inspect"
import { UserError } from "../errors/user-error"
import { markOf, type Replay } from "./replay"

/** The rules no longer do what they did when the replay was recorded. */
export class Diverged extends UserError {
  constructor(
    readonly tick: number,
    detail: string,
  ) {
    super(
      `the replay diverged at tick ${tick}: ${detail}. The rules or the file have changed since it was recorded.`,
    )
  }
}

/**
 * Plays a replay on a handheld that was booted with `withLaunch(program, replay.run)`. Call `check` after every
 * step. Once it is `finished`, the buttons have the game again.
 */
export class Player {
  constructor(
    private handheld: Handheld,
    private replay: Replay,
  ) {
    handheld.device.eligibleForHighScore = false
    handheld.onActions = (own) => (this.isStillRunning ? (replay.actions[this.runTicks - 1] ?? own) : own)
  }

  get finished(): boolean {
    return !this.isStillRunning || this.runTicks >= this.replay.actions.length
  }

  /** Throws `Diverged` if the last tick did not go as it was recorded. */
  check(): void {
    const { handheld, replay, runTicks: tick } = this
    if (!this.isStillRunning || tick === 0 || tick > replay.actions.length) return
    const hash = consoleState(handheld).hash!
    const recorded = replay.checkpoints.get(tick) ?? hash
    if (hash !== recorded) throw new Diverged(tick, `the hash is ${hash}, and was ${recorded}`)
    if (markOf(hash) !== replay.marks[tick - 1]) throw new Diverged(tick, "the state is not the recorded one")
    if (!this.finished && ["game-over", "victory"].includes(screenName(handheld))) {
      throw new Diverged(tick, `the run is over, and the replay goes on to tick ${replay.actions.length}`)
    }
  }

  private get runTicks(): number {
    return this.handheld.device.runTicks
  }

  /** Someone watching can quit or restart from the pause menu. */
  private get isStillRunning(): boolean {
    return currentRun(this.handheld)?.seed === this.replay.run.seed
  }
}
