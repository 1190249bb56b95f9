import type { Command } from "commander"
import { UserError } from "../../sim/errors/user-error"
import type { BundleOptions } from "../flash/commands"
import { namedBoard } from "./options"

export function addBundleCommand(cli: Command): void {
  firmwareCommand(cli, "bundle")
    .description("write one UF2 or BIN file of firmware and program, to drag onto a board or to share")
    .option("--out <file>", "where to write it (default: dist/bundles/BOARD.uf2 or .bin)")
    .action(async (argument: string | undefined, options: BundleOptions & { board?: string }) => {
      const { bundle } = await import("../flash/commands")
      await bundle(chosenBoard(argument, options.board), options)
    })
}

/** A command with the argument and options that `bundle` and `flash` share. */
export function firmwareCommand(cli: Command, name: string): Command {
  return cli
    .command(name)
    .argument("[board]", "a board's name, or the path of your own board file")
    .option("--board <board>", "the same as the argument")
    .option("--firmware <file>", "DeviceScript's firmware, in place of downloading it")
    .option("--pico-w", "use the Pico W's own firmware (not needed: a Pico W runs the Pico's)")
}

/** There is no default, because the wrong board's program would drive the wrong pins. */
export function chosenBoard(argument: string | undefined, option: string | undefined): string {
  const board = namedBoard(argument, option)
  if (board === undefined) throw new UserError("name a board; `pocket-arcade boards` lists them")
  return board
}
