// Starts a program straight in play, by patching a few bytes of its image. See src/shell/launch.ts.
import { fromHex } from "@exodus/bytes/hex.js"
import { LEVEL_SHIFT, MODE_MASK, OPTION_SHIFT, REVISION_SHIFT } from "../../src/engine/game"
import { LaunchAt, REPLAY_SAVES_AT, REPLAY_SAVES_MARK } from "../../src/shell/launch"
import type { GameInfo, Program } from "./program"
import { unknownName, UserError } from "../errors/user-error"

/** A run to start straight in, without the menus. */
export interface Launch {
  game: string
  /** The game's first by default. */
  mode?: string
  level?: number
  seed?: number
  /** The game's own byte, such as who plays. */
  option?: number
  /** Of the rules: the latest by default. Only replays ask for another. */
  revision?: number
  /** A replay's: the saved bytes to start from, in hex, in place of the console's. The run then changes no record. */
  saved?: string
  bot?: boolean
  /** See `BenchScene`. */
  stage?: number
}

export const MAX_SEED = 0x7fffffff

/** Where an image has these characters, or -1. */
function findMark(image: Uint8Array, mark: string): number {
  const bytes = [...mark].map((character) => character.charCodeAt(0))
  return image.findIndex((_, start) => bytes.every((byte, index) => image[start + index] === byte))
}

export function findGame(program: Pick<Program, "games">, name: string): GameInfo {
  const game = program.games.find((info) => info.name === name)
  if (game) return game
  throw unknownName(
    "game",
    name,
    program.games.map((info) => info.name),
  )
}

/** The run that a launch starts, with the defaults filled in. Throws if the games have no such run. */
export function checkLaunch(games: GameInfo[], launch: Launch): Run {
  const game = findGame({ games }, launch.game)
  const { mode = game.modes[0], level = 1, seed = 1, option = 0, revision = game.revision } = launch
  if (!game.modes.includes(mode)) throw unknownName(`${game.name} mode`, mode, game.modes)
  const levels = game.levelsByMode?.[mode] ?? game.levels
  if (!(level >= 1 && level <= levels)) {
    throw new UserError(
      `${game.name} has no level ${level}; it starts from 1${levels > 1 ? ` to ${levels}` : ""}`,
    )
  }
  if (!(Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED)) {
    throw new UserError(`the seed must be a whole number from 0 to ${MAX_SEED}, not ${seed}`)
  }
  if (!(revision >= 1 && revision <= game.revision)) {
    throw new UserError(
      `this run needs revision ${revision} of ${game.name}'s rules, and the latest here is ${game.revision}`,
    )
  }
  return { game: game.name, mode, level, seed, option, revision }
}

/** The same program, with the few bytes changed that make it start in play. */
export function withLaunch(program: Program, launch: Launch): Program {
  const game = findGame(program, launch.game)
  const { mode, level, seed, option, revision } = checkLaunch(program.games, launch)
  const image = Uint8Array.from(program.image)
  const savesAt = launch.saved ? findMark(image, REPLAY_SAVES_MARK) : -1
  if (savesAt >= 0) image.set(fromHex(launch.saved!), savesAt + REPLAY_SAVES_AT)
  const block = new DataView(image.buffer, findMark(image, "@LAUNCH@"), LaunchAt.End)
  block.setUint8(LaunchAt.Game, program.games.indexOf(game) + 1)
  block.setUint8(LaunchAt.Bot, launch.bot ? 1 : 0)
  block.setUint8(LaunchAt.Replay, launch.saved === undefined ? 0 : 1)
  block.setUint8(LaunchAt.Stage, launch.stage ?? 0)
  block.setInt32(
    LaunchAt.SetUp,
    game.modes.indexOf(mode) |
      (level << LEVEL_SHIFT) |
      (option << OPTION_SHIFT) |
      (revision << REVISION_SHIFT),
    true,
  )
  block.setInt32(LaunchAt.Seed, seed, true)
  return { ...program, image }
}

export type Run = Required<Pick<Launch, "game" | "mode" | "level" | "seed" | "option" | "revision">>

/** The launch that would start the same run as the shell's `setUp` and `seed`. */
export function describeRun(game: GameInfo, setUp: number, seed: number): Run {
  return {
    game: game.name,
    mode: game.modes[setUp & MODE_MASK],
    level: (setUp >> LEVEL_SHIFT) & 255,
    seed,
    option: (setUp >> OPTION_SHIFT) & 255,
    revision: setUp >> REVISION_SHIFT || game.revision,
  }
}
