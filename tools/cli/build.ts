import type { Command } from "commander"
import { addLaunchOptions, chosenLaunch, type LaunchFlags, namedBoard } from "./options"

export function addBuildCommand(cli: Command): void {
  const command = cli
    .command("build")
    .description("compile the console for a board, and print its size against the limits")
    .argument("[board]", "a board's name, or the path of your own board file (default: the one in devs.json)")
    .option("--board <board>", "the same as the argument")
    .option("--out <file>", "where to write it (default: dist/boards/BOARD.devs)")
  addLaunchOptions(command).action(
    async (argument: string | undefined, flags: LaunchFlags & { board?: string; out?: string }) => {
      const board = namedBoard(argument, flags.board)
      const launch = chosenLaunch(flags)
      const { build } = await import("../run/build")
      await build({ board, launch, out: flags.out }, console.log)
    },
  )
}
