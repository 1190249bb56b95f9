// What the console is doing, read from its variables.
import { CHOICE_BYTES, CHOICE_COUNT_AT, PAGE_LENGTH_AT, PART_BYTES } from "../../src/engine/formats"
import type { Handheld } from "../handheld/handheld"
import { hashState } from "./hash"
import { describeRun, type Run } from "./launch"
import type { GameState } from "./program"

/** All but `tick` and `screen` are null while no game runs. */
export interface ConsoleState {
  tick: number
  /** `play`, `pause`, `game-over`, `victory`, or a menu's name. */
  screen: string
  game: string | null
  mode: string | null
  level: number | null
  score: number | null
  lives: number | null
  hash: string | null
}

export function screenName({ device }: Handheld): string {
  const page = device.page
  if (!page) return "starting"
  const name = page.subarray(
    PART_BYTES + CHOICE_BYTES * page[CHOICE_COUNT_AT],
    PART_BYTES + page[PAGE_LENGTH_AT],
  )
  return String.fromCharCode(...name)
}

/** What the running game was started with. */
export function currentRun({ device, program }: Handheld): Run | undefined {
  const game = program.games[device.runningGame]
  return game && describeRun(game, device.runSetUp, device.runSeed)
}

export function consoleState(handheld: Handheld): ConsoleState {
  const { globals, program, tick } = handheld
  const screen = screenName(handheld)
  const run = currentRun(handheld)
  if (!run) return { tick, screen, game: null, mode: null, level: null, score: null, lives: null, hash: null }
  const state = program.states[run.game]
  const reported = (name: keyof GameState["reported"], otherwise: number): number => {
    const slot = state.reported[name]
    return slot === undefined ? otherwise : Number(globals.read(slot) ?? otherwise)
  }
  return {
    tick,
    screen,
    game: run.game,
    mode: run.mode,
    level: reported("level", run.level),
    score: reported("score", 0),
    lives: reported("lives", 0),
    hash: hashState(state, run.revision, ({ slot }) => globals.read(slot!)),
  }
}
