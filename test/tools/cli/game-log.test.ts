import { cpSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { pocketArcade, userFolder } from "../../support/command-line"

const LONG = "a long line ".repeat(50)
const LIKE_THE_FIRMWARES = [
  "Exception: no",
  "start: now",
  "  indented",
  "Unhandled exception",
  "OutOfMemory",
  "f_F1 (pc:9)",
  "",
  LONG,
]
const LOGGING = `
  if (ticksLeft === RUN_TICKS - 2) {
    console.log("hero at", x)
    console.warn("two\\nlines")
    console.error("é")
    for (const line of ${JSON.stringify(LIKE_THE_FIRMWARES)}) {
      console.log(line)
      console.warn(line)
      console.error(line)
    }
    console.log("a\\n\\nException: b")
  }
  if (ticksLeft === RUN_TICKS - 9) throw new Error("boom")`

test("from a project's sub-folder, a game's log goes to standard error with its tick", async () => {
  const folder = userFolder()
  cpSync("test/released/27b3977/acorns", folder, { recursive: true })
  const rules = join(folder, "src/games/acorns/rules.ts")
  writeFileSync(rules, readFileSync(rules, "utf8").replace(/function step.*/, `$&${LOGGING}`))
  const run = (ticks) =>
    pocketArcade(join(folder, "src"), "run", "--game=acorns", "--json", `--ticks=${ticks}`)
  const logged = [
    ...["hero at 60", "warning: two", "warning: lines", "error: é"],
    ...LIKE_THE_FIRMWARES.flatMap((line) => [line, `warning: ${line}`, `error: ${line}`]),
    ...["a", "", "Exception: b"],
  ]
    .map((line) => `tick 3: ${line}\n`)
    .join("")

  const { stdout, stderr } = await run(3)
  expect(JSON.parse(stdout)).toMatchObject({ tick: 3, game: "acorns" })
  expect(stderr).toBe(logged)
  // The exception is told once, as the run's error.
  expect((await run(20)).stderr).toContain(`${logged}pocket-arcade: a game stopped on an error`)
})
