// Three games with three palettes in one image, on the real VM.
import { cpSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { describe, expect, test, vi } from "vitest"
import { PALETTE_RGB } from "../../src/pack/colours"
import { loadBoard } from "../../tools/boards/load"
import { contrast } from "../../tools/build/assets/palettes"
import { buildProgram } from "../../tools/build/program"
import { enterUserFolder } from "../support/command-line"
import { sitDown } from "../support/player"
import { fixture, FIXTURES, hex, levels, pixelsOf, png, rowsOfPixels } from "./support"

const GAMES = fileURLToPath(new URL("games/", import.meta.url))
const EMBERS = Array.from({ length: 16 }, (_, at) => hex(33 + 8 * (at >> 1), 12 * (at & 1), 0))
const [RENDERED, HERO, GROUND, MANY] = ["rendered.png", "hero.png", "ground.png", "many.png"]
  .map(fixture)
  .map(pixelsOf)
const BACKGROUND = "306230"

/** The pixels of a tile of many.png, which starts at 9, and has a margin, spacing, and magenta for clear. */
const manyTile = (number) => (x, y) => {
  const colour = MANY[2 + 9 * Math.floor((number - 9) / 20) + y][2 + 9 * ((number - 9) % 20) + x]
  return colour === "ff00ff" ? undefined : colour
}

const programs = new Map()

function enterProject() {
  const folder = enterUserFolder()
  cpSync(GAMES, join(folder, "src/games"), { recursive: true })
  cpSync(FIXTURES, join(folder, "src/games/village"), { recursive: true })
  const embers = png(32, 8, (x, y) => EMBERS[x >> 1] + (y ? "ff" : "c0"))
  const diagonal = png(32, 8, (x, y) => (x === y ? "ffffff" : "000000"))
  writeFileSync(join(folder, "src/games/embers/embers.png"), embers)
  writeFileSync(join(folder, "src/games/embers/embers.mono.png"), diagonal)
  writeFileSync(join(folder, "devs.json"), '{ "games": ["village", "embers", "plain"] }')
}

function programFor(board) {
  if (!programs.has(board)) {
    enterProject()
    programs.set(board, buildProgram({ board: loadBoard(board) }))
  }
  return programs.get(board)
}

async function play(board, game) {
  const player = await sitDown(await programFor(board), { launch: game && { game } })
  player.wait(10)
  return player
}

const lastLogged = ({ log }) => log.findLast((line) => line.startsWith("> ")).slice(2)
const screenOf = ({ handheld: { panel } }) => rowsOfPixels(panel.picture(), panel.width)
const coloursIn = (rows) => new Set(rows.flat().filter(Boolean).map(levels))
/** The panel drops the low bits of the console's colours. */
const OURS = PALETTE_RGB.map((rgb) => [rgb >> 19, (rgb >> 10) & 63, (rgb >> 3) & 31].join())

/** The places where the screen is not Tiled's picture with the hero on it. */
function wrongPixels(player, moves, chest = undefined) {
  const [x, y] = [32 + 37 * moves, 32 + 21 * moves]
  const [left, top] = [Math.min(Math.max(x - 80, 0), 32), Math.min(Math.max(y - 64, 0), 16)]
  const expected = (mapX, mapY) =>
    HERO[mapY - y]?.[mapX - x] ??
    (chest && mapX >> 3 === 4 && mapY >> 3 === 5 ? (chest(mapX & 7, mapY & 7) ?? GROUND[0][8]) : undefined) ??
    RENDERED[mapY][mapX] ??
    BACKGROUND
  return screenOf(player).flatMap((row, down) =>
    row.flatMap((colour, across) =>
      (down || across > 1) && levels(colour) !== levels(expected(left + across, top + down))
        ? `${across},${down}`
        : [],
    ),
  )
}

describe("on a colour panel", () => {
  test("a map is Tiled's own picture, wherever the camera goes", async () => {
    const player = await play("pico-tft", "village")
    expect(lastLogged(player)).toBe("32 32 6 308 0 0 10")
    for (let moves = 0; moves < 4; moves++) {
      expect(wrongPixels(player, moves), `after ${moves} moves`).toEqual([])
      player.tap("right")
      player.wait(8)
    }
  })

  test("setTile changes the top tile, and the ground still shows", async () => {
    const player = await play("pico-tft", "village")
    const changes = [
      ["8", (x, y) => GROUND[8 + y][24 + x]],
      ["0", () => undefined],
      ["308", manyTile(308)],
      ["7", undefined],
    ]
    for (const [seen, chest] of changes) {
      player.tap("down")
      expect(lastLogged(player)).toBe(seen)
      expect(wrongPixels(player, 0, chest), seen).toEqual([])
    }
    player.tap("left")
    expect(wrongPixels(player, 0, manyTile(307))).toEqual([])
  })

  test("a Colour keeps its colour beside the game's own", async () => {
    const [first, second] = screenOf(await play("pico-tft", "village"))[0].map(levels)
    expect([first, second]).toEqual([OURS[10], levels("0f380f")])
  })

  test("a game without colours of its own has the console's", async () => {
    const [row] = screenOf(await play("pico-tft", "plain"))
    expect(OURS.map((_, at) => levels(row[4 * at]))).toEqual(OURS)
  })

  const embersOn = (player) => EMBERS.map((_, at) => levels(screenOf(player)[24][2 * at]))
  const strangers = (player) => [...coloursIn(screenOf(player))].filter((colour) => !OURS.includes(colour))
  /** Of the darkest and the lightest colour in a box. */
  function contrastIn(player, left, top, width, height) {
    const rows = screenOf(player).slice(top, top + height)
    const colours = [...new Set(rows.flatMap((row) => row.slice(left, left + width)))].map((text) =>
      parseInt(text, 16),
    )
    return Math.max(...colours.flatMap((dark) => colours.map((light) => contrast(dark, light))))
  }

  test("all 16 of a game's colours show, and the console's words can still be read", async () => {
    const player = await play("pico-tft", "embers")
    expect(embersOn(player)).toEqual(EMBERS.map(levels))

    player.tap("down")
    expect(contrastIn(player, 0, 40, 40, 7), "the medal's notice").toBeGreaterThan(4)
    player.wait(160)
    expect(embersOn(player)).toEqual(EMBERS.map(levels))

    player.start()
    player.wait(10)
    expect([player.screen(), strangers(player)]).toEqual(["pause", []])
    player.tap("a")
    expect(contrastIn(player, 74, 2, 12, 14), "the countdown").toBeGreaterThan(4)
    player.wait(90)
    expect(embersOn(player)).toEqual(EMBERS.map(levels))

    player.tap("right")
    player.wait(120)
    expect([player.screen(), strangers(player)]).toEqual(["game-over", []])
    player.tap("a")
    expect([player.screen(), strangers(player)]).toEqual(["initials", []])
  })

  test("the launcher shows each game's icon in its colours, also after the demo", async () => {
    const player = await play("pico-tft")
    const cover = player.picture()
    expect(strangers(player).sort()).toEqual([...coloursIn(HERO)].sort())
    player.tap("right")
    expect(strangers(player).length).toBeGreaterThanOrEqual(8)
    expect(screenOf(player)[0][0]).toBe(rowsOfPixels(cover, 160)[0][0])
    player.tap("left")
    player.wait(1800 + 1200 + 60)
    expect([player.screen(), embersOn(player)]).toEqual(["demo", EMBERS.map(levels)])
    player.tap("down")
    player.wait(5)
    expect(player.picture().equals(cover)).toBe(true)
  })
})

describe("on a mono panel", () => {
  const litIn = (player, left, top, side) =>
    screenOf(player)
      .slice(top, top + side)
      .map((row) =>
        row
          .slice(left, left + side)
          .map((colour) => (parseInt(colour.slice(2, 4), 16) > 100 ? "#" : "."))
          .join(""),
      )

  test("the rules see the same map, and each kind of tile has its own look", async () => {
    const player = await play("pico-oled", "village")
    expect(lastLogged(player)).toBe("32 32 6 308 0 0 10")
    const cells = ["0,0", "1,1", "1,5", "1,7", "12,2", "2,2", "3,2", "4,2", "5,2", "6,2", "7,2", "8,2", "9,2"]
    const looks = cells.map((cell) => litIn(player, ...cell.split(",").map((at) => 8 * at), 8).join())
    expect(new Set(looks).size).toBe(cells.length)
  })

  test("a sprite's dark pixels show on pale ground", async () => {
    const [, , , , eyes] = litIn(await play("pico-oled", "village"), 32, 32, 12)
    expect(eyes).toBe("..##.##.##..")
  })

  test("setTile lays a tile on the ground, and leaves its neighbours", async () => {
    const player = await play("pico-oled", "village")
    player.tap("right")
    player.wait(8)
    // The camera is at (5, 21), so this is the chest and a pixel around it.
    const look = () => litIn(player, 26, 18, 10)
    const closed = look()
    player.tap("down down down")
    const marked = look()
    expect([marked[0], marked[9]]).toEqual([closed[0], closed[9]])
    expect(marked[7], "the path shows through its clear corner").toMatch(/^###/)
    expect(marked).not.toEqual(closed)
    player.tap("down")
    expect(look()).toEqual(closed)
  })

  test("x.mono.png takes the place of x.png", async () => {
    expect(litIn(await play("pico-oled", "embers"), 0, 20, 3)).toEqual(["#..", ".#.", "..#"])
  })
})

test("a build from the cache still says what it did to the art", async () => {
  await programFor("pico-tft")
  enterProject()
  vi.resetModules()
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {})
  await (await import("../../tools/build/program")).buildProgram({ board: loadBoard("pico-tft") })
  expect(warn.mock.calls).toEqual([[expect.stringContaining("note: src/games/embers/embers.png has partly")]])
  warn.mockRestore()
})
