import { Command } from "commander"
import { addBenchCommand } from "./bench"
import { addBoardsCommand } from "./boards"
import { addBuildCommand } from "./build"
import { addBundleCommand } from "./bundle"
import { addExportCommand } from "./export"
import { fail, watchOutput } from "./failures"
import { addFlashCommand } from "./flash"
import { addNewCommand, addTypesCommand } from "./new"
import { addPlayCommand, addSiteCommand } from "./play"
import { addRunCommand } from "./run"

const cli = new Command("pocket-arcade")
  .description("Play, test and flash a three-game handheld console.")
  .showHelpAfterError("(pocket-arcade --help lists the commands)")

// Each command adds itself from its own file, and loads what it needs only when it runs.
const commands: ((cli: Command) => void)[] = [
  addPlayCommand,
  addBuildCommand,
  addRunCommand,
  addBoardsCommand,
  addFlashCommand,
  addBundleCommand,
  addBenchCommand,
  addExportCommand,
  addSiteCommand,
  addNewCommand,
  addTypesCommand,
]
for (const add of commands) add(cli)

watchOutput()
process.on("uncaughtException", fail)
await cli.parseAsync().catch(fail)
