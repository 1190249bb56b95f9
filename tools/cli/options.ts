// Options that more than one command takes.
import { type Command, InvalidArgumentError } from "commander"
import { type Launch, MAX_SEED } from "../../sim/program/launch"
import { UserError } from "../../sim/errors/user-error"

export type LaunchFlags = Partial<Pick<Launch, "game" | "mode" | "seed" | "level" | "bot">>

export const LAUNCH_FLAGS = ["game", "mode", "seed", "level", "bot"] as const

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${max}`
    throw new InvalidArgumentError(`Give a whole number from ${range}.`)
  }
}

/** For a command that takes its board as an argument or as `--board`. */
export function namedBoard(argument: string | undefined, option: string | undefined): string | undefined {
  const board = argument ?? option
  if (board !== (option ?? board)) throw new UserError(`name one board, not both ${argument} and ${option}`)
  return board
}

export function addLaunchOptions(command: Command): Command {
  const lowerCase = (text: string): string => text.toLowerCase()
  return command
    .option("--game <game>", "start straight in this game, without the menus", lowerCase)
    .option("--mode <mode>", "its mode (default: its first)", lowerCase)
    .option("--seed <n>", "its random seed (default: 1)", wholeNumber(0, MAX_SEED))
    .option("--level <n>", "its first level (default: 1)", wholeNumber(0))
    .option("--bot", "let its bot play")
}

export function chosenLaunch(flags: LaunchFlags): Launch | undefined {
  const { game, mode, seed, level, bot } = flags
  if (game !== undefined) return { game, mode, seed, level, bot }
  const stray = LAUNCH_FLAGS.find((flag) => flags[flag] !== undefined)
  if (stray) throw new UserError(`--${stray} needs --game`)
  return undefined
}
