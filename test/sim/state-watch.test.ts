// A change of the state that the build cannot see, since it goes through a parameter, stops the simulator.
import { mkdirSync, writeFileSync } from "node:fs"
import { expect, test } from "vitest"
import { consoleState } from "../../sim/program/inspect"
import { withLaunch } from "../../sim/program/launch"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { enterUserFolder } from "../support/command-line"
import { sitDown } from "../support/player"

const GAME = `interface Ship { x: number; self?: Ship }
let ship: Ship
let culprit = 0
function nudge(thing: Ship, who: number) { if (who === culprit) thing.x++ }
export const game = {
  start(mode: number, level: number, option: number) {
    ship = { x: 0 }
    ship.self = ship
    culprit = option
  },
  step() { ship.x += 0.5; return 0 },
  draw() { nudge(ship, 1) },
  bot() { nudge(ship, 2); return 0 },
}`

test("a bot or a view that changes the state is named, with the variable's line", async () => {
  enterUserFolder()
  mkdirSync("src/games/cheat", { recursive: true })
  writeFileSync("devs.json", '{ "games": ["cheat"] }')
  writeFileSync("src/games/cheat/game.ts", GAME)
  const program = await buildProgram({ board: loadBoard("pico-oled") })
  async function play(option) {
    const player = await sitDown(withLaunch(program, { game: "cheat", option, seed: 1, bot: true }))
    player.wait(10)
    return consoleState(player.handheld)
  }

  expect(await play(0)).toMatchObject({ screen: "play", hash: expect.any(String) })
  await expect(play(1)).rejects.toThrow("src/games/cheat/game.ts:2: draw changed ship")
  await expect(play(2)).rejects.toThrow("src/games/cheat/game.ts:2: the bot changed ship")
})
