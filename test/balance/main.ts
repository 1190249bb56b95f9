// `npm run balance [GAME...]`: prints the tables of docs/balance.md, and fails if a target is missed.
import { markdownTable } from "markdown-table"
import "../../tools/testing/device-globals"
import { unknownName } from "../../sim/errors/user-error"
import { GAMES, measureGame } from "./run"

const SEEDS = 100

const asked = process.argv.slice(2)
const unknown = asked.find((game) => !GAMES.includes(game))
if (unknown) {
  console.error(unknownName("game", unknown, GAMES).message)
  process.exit(1)
}
for (const game of asked.length ? asked : GAMES) {
  const rows = [[game[0].toUpperCase() + game.slice(1), "Result", "Target"]]
  for (const { measure, result, target = "", met = true } of await measureGame(game, SEEDS)) {
    rows.push([measure, result, met ? target : `${target} **MISSED**`])
    if (!met) process.exitCode = 1
  }
  console.log(`${markdownTable(rows, { alignDelimiters: false })}\n`)
}
