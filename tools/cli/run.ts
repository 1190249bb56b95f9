import { type Command, Option } from "commander"
import { UserError } from "../../sim/errors/user-error"
import type { RunOptions } from "../run/run"
import { outputLost } from "./failures"
import { addLaunchOptions, chosenLaunch, LAUNCH_FLAGS, type LaunchFlags, wholeNumber } from "./options"

const MAX_SCALE = 16

export function addRunCommand(cli: Command): void {
  const command = cli
    .command("run")
    .description("run the console without a window, and report its state or picture")
    .option(
      "--board <board>",
      "a board's name, or the path of your own board file (default: the one in devs.json)",
    )
    .option("--ticks <n>", "how long to run, at 60 ticks a second", wholeNumber(0))
    .option("--input <file>", 'the buttons to hold, as lines of "TICK BUTTON..."')
  addLaunchOptions(command)
    .option("--json", "print the state at the end as one line of JSON")
    .option("--every <n>", "with --json, print it every N ticks too", wholeNumber(1))
    .option("--png <file>", "write the panel's last picture")
    .option("--gif <file>", "write the whole run as an animation")
    .option("--scale <n>", "enlarge the PNG and the GIF (default: 1)", wholeNumber(1, MAX_SCALE))
    .option("--save <file>", "keep settings and scores in this file from one run to the next")
    .option("--record <file>", "write a replay of the last run played")
    .addOption(
      new Option("--replay <file>", "play a replay to its end, and check that it goes as recorded").conflicts(
        ["input", ...LAUNCH_FLAGS],
      ),
    )
    .action(async (flags: RunOptions & LaunchFlags) => {
      const launch = chosenLaunch(flags)
      checkFlags(flags)
      const { run } = await import("../run/run")
      await run({ ...flags, launch, outputLost }, console.log)
    })
}

function checkFlags({ ticks, replay, every, json, scale, png, gif }: RunOptions): void {
  if (ticks === undefined && !replay)
    throw new UserError("say how long to run, as --ticks 600 for ten seconds")
  if (every && !json) throw new UserError("--every needs --json")
  if (scale && png === undefined && gif === undefined) throw new UserError("--scale needs --png or --gif")
}
