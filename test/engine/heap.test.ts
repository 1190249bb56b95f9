import { mkdirSync, writeFileSync } from "node:fs"
import { expect, test } from "vitest"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { enterUserFolder } from "../support/command-line"
import { sitDown } from "../support/player"

const GAME = `let world: Buffer
let score = 0
export const game = {
  start() {
    world = Buffer.alloc(8192)
    score = world.length
  },
  step: () => 0,
  draw() {},
}`

test.each(["pico-tft", "pico-oled"])(
  "the partitioned heap has room for a Buffer of 8 KB on %s",
  async (board) => {
    enterUserFolder()
    mkdirSync("src/games/big", { recursive: true })
    writeFileSync("devs.json", '{ "games": ["big"] }')
    writeFileSync("src/games/big/game.ts", GAME)
    const player = await sitDown(await buildProgram({ board: loadBoard(board) }))
    player.wait(300)
    player.tap("a")
    player.wait(300)
    expect(player.state()).toMatchObject({ screen: "play", score: 8192 })
  },
)
