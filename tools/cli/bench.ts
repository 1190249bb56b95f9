import { type Command, Option } from "commander"
import { UserError } from "../../sim/errors/user-error"
import { wholeNumber } from "./options"

interface BenchOptions {
  json?: boolean
  profile?: boolean
  search?: boolean
  game?: string
  board?: string
  scene?: string
  ticks?: number
}

const BUDGET_ADVICE =
  'A budget is a target, and the game still runs. --profile shows where the time goes. To set your own, add its key from the table to "budgets" in devs.json.'
const JSON_DECIMALS = 3

export function addBenchCommand(cli: Command): void {
  cli
    .command("bench")
    .description("estimate every game's frame rate on a Pico, and check the budgets in devs.json")
    .option("--json", "print an array with one entry for each scene")
    .option("--profile", "add where the time goes, by phase and by function")
    .option("--game <game>", "only this game")
    .option("--board <board>", "this board's name or file, in place of the benchBoards in devs.json")
    .option("--scene <text>", 'only the scenes with this in their label, such as "coop: play"')
    .option(
      "--ticks <count>",
      "play no scene for longer than this, and no whole run, for a quick look",
      wholeNumber(2),
    )
    .addOption(
      new Option("--search", "play whole runs again, and record where their worst ten seconds are").conflicts(
        "ticks",
      ),
    )
    .action(bench)
}

async function bench(options: BenchOptions): Promise<void> {
  const { runBench } = await import("../bench/run-bench")
  const { judge } = await import("../bench/budgets")
  const { describeBreach, report } = await import("../bench/report")
  const { readManifest } = await import("../manifest")

  const manifest = readManifest()
  const { results, crashes } = await runBench(options, console.error)
  if (results.length === 0) throw new UserError(crashes.join("\n"))
  const verdicts = judge(results, manifest)
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(JSON_DECIMALS)) : value
  const text = options.json ? JSON.stringify(results, rounded, 2) : report(results, manifest)
  // All of it has to reach a pipe before a broken budget ends the process.
  await new Promise((written) => process.stdout.write(`${text}\n`, written))
  const breaches = verdicts.filter((verdict) => !verdict.passes).map(describeBreach)
  const overBudget = [`over budget\n  ${breaches.join("\n  ")}`, BUDGET_ADVICE]
  const faults = [...(breaches.length > 0 ? overBudget : []), ...crashes]
  if (faults.length > 0) throw new UserError(faults.join("\n"))
}
