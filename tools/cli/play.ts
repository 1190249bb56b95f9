import type { Command } from "commander"
import { unknownName } from "../../sim/errors/user-error"
import { wholeNumber } from "./options"

const DEFAULT_PORT = 8160
const MAX_PORT = 65535
const BOARD_HELP = "the board to start on: a name, or the path of your own board file"

export function addPlayCommand(cli: Command): void {
  cli
    .command("play", { isDefault: true })
    .description("open the simulator in a browser (the default command)")
    .option("--board <board>", BOARD_HELP)
    .option("--port <n>", "the port to try first; 0 takes any", wholeNumber(0, MAX_PORT), DEFAULT_PORT)
    .option("--no-open", "print the address without opening a browser")
    .allowExcessArguments()
    .action(async (options: { board?: string; port: number; open: boolean }, { args }: Command) => {
      // A misspelt command arrives here, as an argument of the default one.
      if (args.length)
        throw unknownName(
          "command",
          args[0],
          cli.commands.map((command) => command.name()),
        )
      const { checkCache } = await import("../cache")
      await checkCache()
      const { servePage } = await import("../page/server")
      const { url, port } = await servePage(options.port, options.board)
      if (options.port && port !== options.port) {
        console.log(
          `Port ${options.port} is in use, so this is on ${port}. Each port has its own saved scores.`,
        )
      }
      console.log(`Pocket Arcade is at ${url} (Ctrl+C stops it)`)
      if (options.open) await openBrowser(url)
    })
}

export function addSiteCommand(cli: Command): void {
  cli
    .command("site")
    .description("write the simulator as static files, for any web server")
    .option("--out <folder>", "where to write them", "dist/site")
    .option("--board <board>", BOARD_HELP)
    .action(async ({ out, board }: { out: string; board?: string }) => {
      const { writeSite } = await import("../page/site")
      await writeSite(out, board, console.log)
      console.log(`Wrote the site to ${out}`)
    })
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import("open")
  const giveUp = (): void => console.log("No browser could be opened; go to that address yourself.")
  await open(url).then((opener) => opener.on("error", giveUp).on("exit", (code) => code && giveUp()), giveUp)
}
