// What the console is doing, read from its variables.
import { CHOICE_BYTES, CHOICE_COUNT_AT, PART_BYTES, PAUSE } from "../src/engine/formats"
import type { Handheld } from "./handheld"
import { hashState, stateVariables } from "./hash"
import { describeRun, type Run } from "./launch"
import type { Globals } from "./vm/globals"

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
    PART_BYTES + page[CHOICE_COUNT_AT - 1],
  )
  return String.fromCharCode(...name)
}

/** What the running game was started with. */
export function currentRun({ device, program }: Handheld): Run | undefined {
  const game = program.games[device.runningGame]
  return game && describeRun(game, device.runSetUp, device.runSeed)
}

/** The buttons that pause, in a mode's table from buttons to actions. */
export function pauseButtons(controls: Uint8Array): number {
  return controls.findIndex((actions) => (actions & PAUSE) !== 0)
}

type Variables = ReturnType<typeof stateVariables>
const knownVariables = new WeakMap<Globals, Record<string, Variables>>()

/** Finding them takes longer than a tick does, and a recorder asks after every one. */
export function variablesOf(globals: Globals, game: string): Variables {
  if (!knownVariables.has(globals)) knownVariables.set(globals, Object.create(null))
  return (knownVariables.get(globals)![game] ??= stateVariables(globals.symbols, game))
}

export function consoleState(handheld: Handheld): ConsoleState {
  const { globals, tick } = handheld
  const screen = screenName(handheld)
  const run = currentRun(handheld)
  if (!run) return { tick, screen, game: null, mode: null, level: null, score: null, lives: null, hash: null }
  const variables = variablesOf(globals, run.game)
  const values = variables.map(({ slot }) => globals.read(slot))
  const named = (name: string, otherwise: number): number =>
    Number(values[variables.findIndex((variable) => variable.name === name)] ?? otherwise)
  const [level, score, lives] = [named("level", run.level), named("score", 0), named("lives", 0)]
  return {
    tick,
    screen,
    game: run.game,
    mode: run.mode,
    level,
    score,
    lives,
    hash: hashState(values, variables),
  }
}
