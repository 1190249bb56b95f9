// Files in a `data` folder run here, in Node. The device gets only their results: numbers as constants, which
// the compiler inlines, and Buffers as `hex` literals, which stay in flash and do not count as code.
import { BuildError } from "../build-error"
import { defaultsFile } from "../link/complete-game"
import { evaluate, type Exports } from "./evaluate"
import type { DataImport } from "../link/link"
import type { Sources } from "../read/sources"
import { faultAt } from "../syntax"

const SPRITES_FILE = "src/pack/sprites.ts"

const gameOf = (file: string): string => /^src\/games\/([^/]+)\//.exec(file)?.[1] ?? ""

/** Source text for a value, if the device can hold it. */
function literal(value: unknown): string | undefined {
  if (value instanceof Uint8Array) return `hex\`${Buffer.from(value).toString("hex")}\``
  if (typeof value === "string") return JSON.stringify(value)
  if (typeof value === "number" || typeof value === "boolean") return String(value)
  const isPlain = value instanceof Object && Object.getPrototypeOf(value) === Object.prototype
  if (!isPlain && !Array.isArray(value)) return undefined
  const items = Object.values(value).map(literal)
  if (items.includes(undefined)) return undefined
  const fields = Object.keys(value).map((key, at) => `${JSON.stringify(key)}: ${items[at]}`)
  return isPlain ? `{ ${fields.join(", ")} }` : `[${items.join(", ")}]`
}

/** A data file as the device sees it: those of its results that device code imports. */
function resultsSource(exports: Exports, imports: DataImport[]): string {
  const names = new Set(imports.map(({ name }) => name))
  const results = new Map(
    Object.entries(exports).map(([name, value]) => [name, names.has(name) && literal(value)]),
  )
  const faults = imports
    .filter(({ name }) => !results.get(name))
    .map(({ name, node }) =>
      faultAt(
        node,
        results.has(name)
          ? `${name} cannot leave the build: only numbers, strings, booleans, Buffers, and arrays and plain objects of them can`
          : `the data file exports no value called ${name}; a type that the device needs belongs outside the data folder`,
      ),
    )
  if (faults.length) throw new BuildError(...faults)
  const lines = [...results].flatMap(([name, text]) => {
    // The wide type lets code compare a constant with the value that it has on another board.
    const type = typeof exports[name] === "object" ? "" : `: ${typeof exports[name]}`
    return text ? [`export const ${name}${type} = ${text}`] : []
  })
  return [...lines, "export {}"].join("\n")
}

/** Runs the data files that device code imports, and returns what stands in for them on the device. */
export async function packData(sources: Sources, imports: Map<string, DataImport[]>): Promise<Sources> {
  const packed: Sources = new Map()
  // Each game runs apart, since it has a sheet of sprites to itself. Its defaults pack that, so they go last.
  for (const game of new Set([...imports.keys()].map(gameOf))) {
    const isLast = (file: string): number => Number(file === defaultsFile(game))
    const files = [...imports.keys()]
      .filter((file) => gameOf(file) === game)
      .sort((a, b) => isLast(a) - isLast(b))
    const results = await evaluate(sources, [...files, SPRITES_FILE])
    if (results.at(-1)!.hasUnpackedSprites) throw straySprites(game, files)
    files.forEach((file, at) => {
      packed.set(file, {
        text: resultsSource(results[at], imports.get(file)!),
        origin: sources.get(file)!.origin,
      })
    })
  }
  return packed
}

function straySprites(game: string, files: string[]): BuildError {
  const shared = files.filter((file) => !/^src\/(data|engine|hardware|shell)\//.test(file)).join(" or ")
  return new BuildError(
    game
      ? {
          file: `src/games/${game}/game.ts`,
          message: "the game uses sprite(), so it cannot give `sprites` too; leave that member out",
        }
      : {
          file: shared,
          message: "a sprite belongs to one game; call sprite() in a file of that game's folder",
        },
  )
}
