import type { Command } from "commander"
import { UserError } from "../../sim/user-error"

interface BenchOptions {
  json?: boolean
  profile?: boolean
  game?: string
  board?: string
}

const JSON_DECIMALS = 3

export function addBenchCommand(cli: Command): void {
  cli
    .command("bench")
    .description("estimate every game's frame times on a Pico, and check the budgets in devs.json")
    .option("--json", "print an array with one entry for each scene")
    .option("--profile", "add where the time goes, by phase and by function")
    .option("--game <game>", "only this game")
    .option("--board <board>", "this board's name or file, in place of the benchBoards in devs.json")
    .action(bench)
}

async function bench(options: BenchOptions): Promise<void> {
  const { runBench } = await import("../bench/measure")
  const { judge } = await import("../bench/budgets")
  const { describeBreach, report } = await import("../bench/report")
  const { readManifest } = await import("../manifest")

  const results = await runBench(options, options.profile ?? false)
  const verdicts = judge(results, readManifest().budgets)
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(JSON_DECIMALS)) : value
  const text = options.json ? JSON.stringify(results, rounded, 2) : report(results, verdicts)
  // All of it has to reach a pipe before a broken budget ends the process.
  await new Promise((written) => process.stdout.write(`${text}\n`, written))
  const breaches = verdicts.filter((verdict) => !verdict.met).map(describeBreach)
  if (breaches.length > 0) throw new UserError(`over budget\n  ${breaches.join("\n  ")}`)
}
