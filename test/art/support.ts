// Pictures as rows of "rrggbb", and a game's assets made as the build makes them, without a compile.
import { readdirSync, readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { PNG } from "pngjs"
import { loadBoard } from "../../tools/boards/load"
import { evaluate } from "../../tools/build/assets/evaluate"
import { Planner } from "../../tools/build/assets/planner"
import { readSources } from "../../tools/build/read/sources"

/** Our own art. Tiled 1.8.2 saved the maps, and its tmxrasterizer drew rendered.png from them. */
export const FIXTURES = fileURLToPath(new URL("fixtures/", import.meta.url))
export const fixture = (name) => readFileSync(FIXTURES + name)
export const fixtures = () => Object.fromEntries(readdirSync(FIXTURES).map((name) => [name, fixture(name)]))

/** `colourAt` gives "rrggbb", "rrggbbaa", or nothing for clear. */
export function png(width, height, colourAt) {
  const image = new PNG({ width, height })
  for (let at = 0; at < width * height; at++)
    image.data.write(colourAt(at % width, Math.floor(at / width))?.padEnd(8, "f") ?? "", 4 * at, "hex")
  return PNG.sync.write(image)
}

/** From rows of digits, which are places in `colours`, with spaces between. */
export function drawn(text, colours) {
  const rows = text.split(" ")
  return png(rows[0].length, rows.length, (x, y) => colours[rows[y][x]])
}

export const hex = (...channels) => Buffer.from(channels).toString("hex")

export function rowsOfPixels(rgba, width) {
  return Array.from({ length: rgba.length / 4 / width }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const at = 4 * (y * width + x)
      return rgba[at + 3] ? hex(...rgba.subarray(at, at + 3)) : undefined
    }),
  )
}

export function pixelsOf(file) {
  const { data, width } = PNG.sync.read(file)
  return rowsOfPixels(data, width)
}

/** A colour as the nearest of a panel's levels, to compare what was drawn with what is shown. */
export const levels = (colour) =>
  [...Buffer.from(colour, "hex")].map((value, at) => Math.round((value * (at === 1 ? 63 : 31)) / 255)).join()

const consoles = new Map()

/** Runs `code` as a data file beside `files`. It has all of pocket-arcade/assets as `assets`. */
export async function made(code, files = {}, { board = "pico-tft", colours = [], setTile = false } = {}) {
  if (!consoles.has(board)) consoles.set(board, readSources(loadBoard(board), []))
  const sources = new Map(consoles.get(board))
  for (const [name, bytes] of Object.entries(files)) {
    const text = Buffer.from(bytes).toString(name.endsWith(".json") ? "utf8" : "base64")
    sources.set(`src/games/x/data/${name.replace(".mono", "")}`, { text, origin: `src/games/x/data/${name}` })
  }
  const text = `import * as assets from "pocket-arcade/assets"\n${code}`
  sources.set("src/games/x/data/art.ts", { text })
  const planner = new Planner("x", { colours, setTile, tiles: [] })
  const [exports] = await evaluate(sources, ["src/games/x/data/art.ts"], undefined, planner)
  return { ...exports, plan: planner.plan, notes: planner.notes }
}
