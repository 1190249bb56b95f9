import type { Command } from "commander"
import type { ExportOptions } from "../page/export"

export function addExportCommand(cli: Command): void {
  cli
    .command("export")
    .description(
      "write one HTML file that plays from the disk or on any web page, without the developer's tools",
    )
    .option("--out <file>", "where to write it", "dist/game.html")
    .option("--game <game>", "only this game (default: the games in devs.json)", (name) => name.toLowerCase())
    .option("--board <board>", "the handheld to show: a name, or the path of your own board file")
    .option("--title <text>", "the page's title (default: the game's)")
    .action(async (options: ExportOptions) => {
      const { exportGame } = await import("../page/export")
      await exportGame(options, console.log)
    })
}
