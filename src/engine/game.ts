import { Outcome } from "./rules/outcome"
import { inRange } from "./rules/range"

/** What a game's `game.ts` exports as `game`. The build gives each optional member that is left out a default. */
export interface Game {
  /**
   * Sets all of the state for a new run, and makes its pools. `mode` is an index into ABOUT's `modes`, and
   * `revision` is that of the rules to play by, or 0 for the latest. `random` is already seeded.
   */
  start: (mode: number, level: number, option: number, revision?: number) => void
  /** One tick of the rules, 60 a second, given the actions that are held and those that began in this tick. */
  step: (held: number, pressed: number) => Outcome
  /** Draws one frame. It must not change the state, since it is skipped when time is short. */
  draw: () => void
  /** Draws the background, when play starts or resumes. `draw` always follows. By default it is black. */
  drawAll?: () => void
  /** Paints optional detail, such as a belt's moving treads. It is called only with time to spare. */
  decorate?: () => void
  /** Shows one event of the rules. Unlike `draw`, it is never skipped. */
  react?: (event: number, detail: number) => void
  /** For the high scores. By default it is the variable `score`, if game.ts has or imports one, and else 0. */
  score?: () => number
  /** The actions that a bot holds in this tick, for the demo, `--bot` and `bench`. By default it holds none. */
  bot?: () => number
  /** Releases what `start` allocated, so that other games have the heap. */
  stop?: () => void
  /** A `soundBank`. The console plays an event's sound when the rules emit it. */
  sounds?: Buffer
  /** A `tune`, which loops in its menus and in play, and gives way to each sound. By default there is none. */
  music?: Buffer
  /** Its packed `Medals`, for `awardMedal`, the launcher and the medals pages. By default there are none. */
  medals?: Buffer
  /**
   * For each mode, its `controls`. By default the actions are the `Button`s of the pad, A and B. On six buttons B
   * then pauses; if the game names `Button.B`, a long press of a button that it does not name; failing that, of A and B.
   */
  controls?: Buffer[]
  /** Its `coverPage` in the launcher. By default that is its title and its first sprite. */
  cover?: Buffer
  /** Its `helpPages`. */
  help?: Buffer[]
  /** Its `pausePage`. By default no level can be skipped. */
  pausePage?: Buffer
  /** Runs its menus, and returns a `newRun` or `BACK`. By default it shows the help, then any choice of modes. */
  setUp?: () => Promise<number>
  /** Opens the `endPage`. By default that shows the score. */
  showEnd?: (outcome: Outcome) => void
  /** Whether nothing happens until the player acts, as before a serve. Left like that, the console sleeps. */
  isWaiting?: () => boolean
  /** Whether SKIP LEVEL can act now. If not, as once the run is decided, it only resumes play. By default it can. */
  canSkip?: () => boolean
  /** The level that Restart and Play again start from, or 0 for the one that this run started from. */
  retryLevel?: () => number
  /** The x and y of the countdown after a pause. By default it is in the middle of the top edge. */
  countdownAt?: Buffer
  /** @internal The packed sheet, which the build makes from every `sprite`. */
  sprites?: Buffer
  /** @internal In the order of `PaletteAt`, if its art has colours of its own. */
  palettes?: Buffer[]
}

// A run's mode, level and option are packed in one integer.
export const MODE_MASK = 15
export const LEVEL_SHIFT = 4
export const OPTION_SHIFT = 12
/** The revision of the rules that a launch or a replay asks for. A game's own `setUp` leaves it 0. */
export const REVISION_SHIFT = 20

/**
 * What `setUp` returns to start a run. `mode` is from 0 to 15, and `level` from 1 to 255. `option` is a byte for
 * the game's own use, such as who plays, of which 0 must be valid.
 */
export function newRun(mode: number, level: number, option: number): number {
  return (
    inRange("a mode", mode, 0, MODE_MASK) |
    (inRange("a level", level, 1, 255) << LEVEL_SHIFT) |
    (inRange("an option", option, 0, 255) << OPTION_SHIFT)
  )
}
