// A game that only moves the camera over a map, changes tiles and saves a byte, on the real VM.
import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, test } from "vitest"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { enterUserFolder } from "../support/command-line"
import { sitDown } from "../support/player"

const [COLUMNS, ROWS, SIZE] = [90, 40, 5]
const tileAt = (column, row) => (column * 7 + row * row + ((column * row) >> 2)) % 3
const TILES = ["ww...\n.w...\n..w..\n...w.\nw...w", "wwwww\nw....\nw.w..\nw....\n....."]
/** Small steps each way, odd and even, diagonals, a leap, and both corners of the map. */
const PATH = [
  [100, 80],
  [101, 80],
  [98, 80],
  [98, 83],
  [98, 82],
  [105, 71],
  [93, 90],
  [300, 100],
  [999, 999],
  [-5, -5],
]
const TICKS_PER_STEP = 8
const MAP = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: COLUMNS }, (_, column) => ".ab"[tileAt(column, row)]).join(""),
).join("\n")

const GAME = `import { Button, drawTileMap, readSaved, repaintTile, setTile, writeSaved } from "pocket-arcade"
import { tileMap, tileset } from "pocket-arcade/assets"
const MAP = tileMap(${JSON.stringify(MAP)}, ".ab")
const TILES = tileset(${JSON.stringify(TILES)}, "k")
const PATH = ${JSON.stringify(PATH)}
let map: Buffer
let at = 0
let score = 0
export const game = {
  start() {
    map = Buffer.from(MAP)
    score = readSaved(15)
  },
  step(held, pressed) {
    if (pressed & Button.Right) at++
    if (pressed & Button.Down) {
      setTile(map, 3, 2, 1)
      repaintTile(3, 2)
    }
    if (pressed & Button.A) writeSaved(15, readSaved(15) + 7)
    return pressed & Button.A ? 1 : 0
  },
  draw: () => drawTileMap(map, TILES, PATH[at][0], PATH[at][1]),
}`

function build(board) {
  const folder = enterUserFolder()
  mkdirSync(join(folder, "src/games/maze"), { recursive: true })
  writeFileSync(join(folder, "devs.json"), '{ "games": ["maze"] }')
  writeFileSync(join(folder, "src/games/maze/game.ts"), GAME)
  return buildProgram({ board: loadBoard(board) })
}

function wrongPixels({ panel }, [x, y], tileOf = tileAt) {
  const { width, height } = panel
  const left = Math.min(Math.max(x - width / 2, 0), COLUMNS * SIZE - width)
  const top = Math.min(Math.max(y - height / 2, 0), ROWS * SIZE - height)
  const picture = panel.picture()
  let wrong = 0
  for (let at = 0; at < width * height; at++) {
    const [mapX, mapY] = [left + (at % width), top + Math.floor(at / width)]
    const rows = TILES[tileOf(Math.floor(mapX / SIZE), Math.floor(mapY / SIZE)) - 1]?.split("\n")
    if ((rows?.[mapY % SIZE][mapX % SIZE] === "w") !== picture[4 * at + 1] > 100) wrong++
  }
  return wrong
}

test.each(["pico-tft", "pico-oled"])(
  "a tile map is right to the pixel wherever the camera goes, on %s",
  async (board) => {
    const player = await sitDown(await build(board), { launch: { game: "maze" } })
    for (const place of PATH) {
      if (place !== PATH[0]) player.tap("right")
      player.wait(TICKS_PER_STEP)
      expect(wrongPixels(player.handheld, place), `at ${place}`).toBe(0)
    }
    player.tap("down")
    const changed = (column, row) => (column === 3 && row === 2 ? 1 : tileAt(column, row))
    expect(wrongPixels(player.handheld, PATH.at(-1), changed)).toBe(0)
    expect(wrongPixels(player.handheld, PATH.at(-1))).toBeGreaterThan(0)
  },
)

describe("a game's saved byte", () => {
  async function afterRun(launch) {
    const program = await build("pico-oled")
    const first = await sitDown(program, { launch })
    first.wait(5)
    first.handheld.onActions = launch.bot ? () => (first.handheld.device.actions = 16) : undefined
    first.tap("a")
    first.wait(200)
    expect(first.screen()).toBe("game-over")
    const second = await sitDown(program, { launch: { game: "maze" }, store: first.store })
    second.wait(5)
    return second.state().score
  }

  test("outlasts switching off", async () => expect(await afterRun({ game: "maze" })).toBe(7))
  test("is not changed by a bot", async () => expect(await afterRun({ game: "maze", bot: true })).toBe(0))
})
