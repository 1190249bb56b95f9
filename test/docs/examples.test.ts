import { cpSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { pocketArcade, userFolder } from "../support/command-line"

const TIGHT = "note: the games were built for size, to fit the board, so they run a little slower\n"

test.each([
  ["lamplight", TIGHT],
  ["sunspot", ""],
])("%s fits beside the three games on pico-tft, and its bot wins there", async (game, note) => {
  const folder = userFolder()
  cpSync(join("examples", game, "src"), join(folder, "src"), { recursive: true })
  writeFileSync(
    join(folder, "devs.json"),
    JSON.stringify({ games: ["brickfall", "haystack", "conveyor", game] }),
  )
  const { stdout, stderr } = await pocketArcade(
    folder,
    ...`run --board pico-tft --game ${game} --bot --ticks 5400 --json`.split(" "),
  )
  expect(stderr).toBe(note)
  expect(JSON.parse(stdout)).toMatchObject({ screen: "victory", game })
})
