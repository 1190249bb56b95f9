import { Outcome } from "./rules"

/** A game, as the shell and the loop see it. Hosts also read its declared state: see docs/state.md. */
export interface Game {
  /** Its page in the launcher. */
  cover: Buffer
  sprites: Buffer
  /** Indexed by event. */
  sounds: Buffer
  help: Buffer[]
  pausePage: Buffer
  /** For each mode, its table from buttons to actions. */
  controls: Buffer[]
  /** Runs the game's own menus. Gives `mode | level << LEVEL_SHIFT | option << OPTION_SHIFT`, or `BACK`. */
  setUp: () => Promise<number>
  /**
   * Makes its pools and sets all of its state, the bot's too. The generator is already seeded. `revision` is
   * that of the rules to play by, or 0 for the latest.
   */
  start: (mode: number, level: number, option: number, revision?: number) => void
  /** One tick of the rules, given the actions that are held and those that began in this tick. */
  step: (held: number, pressed: number) => Outcome
  /** The actions that the bot holds in this tick. */
  bot: () => number
  /** Starts a new screen and draws its background. `draw` always follows. */
  drawAll: () => void
  /** Shows one event of the rules. Unlike `draw`, it is never skipped. */
  react: (event: number, detail: number) => void
  /** Places sprites and updates numbers. */
  draw: () => void
  /** Opens the page that ends a run. */
  showEnd: (outcome: Outcome) => void
  score: () => number
  /** Lets go of all that `start` made. */
  stop: () => void
}

export const MODE_MASK = 15
/** Levels count from 1, and fit in a byte. */
export const LEVEL_SHIFT = 4
/** One more byte for the game's own use, such as who plays. Zero must be a valid choice. */
export const OPTION_SHIFT = 12
/** The revision of the rules that a launch or a replay asks for. A game's own `setUp` leaves it 0. */
export const REVISION_SHIFT = 20
