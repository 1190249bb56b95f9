// For a game's own tests: steps its rules in Node, as the console's loop does.
import { clearEvents, eventBytes, events } from "../../src/engine/rules/events"
import type { Game } from "../../src/engine/game"
import { seedRandom } from "../../src/engine/rules/random"
import { writeSaved } from "../../src/engine/rules/saved"
import { SAVED_BYTES, useSavedStore } from "../../src/engine/rules/saved-store"
import { Outcome } from "../../src/engine/rules/outcome"

type Rules = Pick<Game, "start" | "step" | "bot">

export interface RunOptions {
  seed?: number
  /** Its index in ABOUT's `modes`. */
  mode?: number
  level?: number
  option?: number
  /** The first saved bytes, such as an earlier run's `saved`. The rest are 0. */
  saved?: ArrayLike<number>
}

/** One run of a game. The rules keep their state in their own variables, so start one run at a time. */
export class Run {
  ticks = 0
  outcome = Outcome.Playing
  /** Every event so far. */
  events: { kind: number; detail: number }[] = []
  /** The saved bytes, with what the run has written. */
  readonly saved: number[] = Array(SAVED_BYTES).fill(0)
  /** The button that started a run is not a press, so all count as held before it. */
  private recent = [0xff, 0xff]

  constructor(
    private rules: Rules,
    { seed = 1, mode = 0, level = 1, option = 0, saved = [] }: RunOptions = {},
  ) {
    useSavedStore({
      read: (index) => this.saved[index],
      write: (index, value) => (this.saved[index] = value),
    })
    Array.from(saved).forEach((value, index) => writeSaved(index, value))
    seedRandom(seed)
    rules.start(mode, level, option, 0)
  }

  /** Holds these actions for some ticks, or until the run ends. */
  hold(actions: number, ticks = 1): Outcome {
    for (let left = ticks; left > 0 && !this.outcome; left--) this.step(actions)
    return this.outcome
  }

  /** Lets go for long enough that the press is not taken for a bounce, then presses these actions for a tick. */
  press(actions: number): Outcome {
    while ((this.recent[0] | this.recent[1]) & actions && !this.outcome) this.step(0)
    return this.hold(actions)
  }

  /** Lets the game's bot play for some ticks, or until the run ends. */
  playBot(ticks: number): Outcome {
    if (!this.rules.bot) throw new Error("the game has no bot")
    for (let left = ticks; left > 0 && !this.outcome; left--) this.step(this.rules.bot())
    return this.outcome
  }

  private step(held: number): void {
    clearEvents()
    this.outcome = this.rules.step(held, held & ~(this.recent[0] | this.recent[1]))
    this.recent = [held, this.recent[0]]
    this.ticks++
    for (let at = 0; at < eventBytes; at += 2) this.events.push({ kind: events[at], detail: events[at + 1] })
  }
}
