import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join, sep } from "node:path"
import { type Board, hasTwoPads, isColour } from "../../../sim/handheld/board"
import { unknownName } from "../../../sim/errors/user-error"
import { projectRoots } from "../../manifest"
import { PACKAGE_ROOT } from "../../paths"

export interface SourceFile {
  /** For a PNG file or one of Tiled's, its bytes in base 64. */
  text: string
  /** Where the text came from, when that is not the name it is imported by. */
  origin?: string
  /** False for a file of this package, as opposed to a user's project. */
  isUsers?: boolean
}

/** By path from the project's root, with forward slashes. */
export type Sources = Map<string, SourceFile>

/** PNG files, and Tiled's maps, tilesets and templates. A `.tsx` file is a tileset, and never TypeScript. */
const BINARY_FILE = /\.(png|tmx|tmj|tsx|tsj|tx|tj|xml)$/i
const NAME_PARTS = /^(.*?)(?:\.(colour|mono|six|eight))?\.(\w+)$/

export const isSourceFile = (file: string): boolean =>
  /((?<!\.d|\.test)\.ts|\.json)$/.test(file) || BINARY_FILE.test(file)

/** The key of a file that a map names, which may be any of its variants. */
export function artKey(path: string): string {
  return path.replace(NAME_PARTS, (_, stem, _variant, ending) => `${stem}.${ending.toLowerCase()}`)
}

export function bytesOf(key: string, { text }: SourceFile): Buffer {
  return Buffer.from(text, BINARY_FILE.test(key) ? "base64" : "utf8")
}

/** The TypeScript, JSON, PNG and Tiled files under a folder, by path from it with forward slashes. */
export function sourceFiles(folder: string): string[] {
  if (!existsSync(folder)) return []
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  return files
    .filter(isSourceFile)
    .map((file) => file.replaceAll(sep, "/"))
    .sort()
}

/**
 * The device's source for one board and some games. Of `x.colour.ts` and `x.mono.ts`, or `x.six.ts` and
 * `x.eight.ts`, the one that suits the board is `x.ts`, even if there is one of that name. A user's project lies over ours, and
 * a tool's `overlay` folder over both.
 */
export function readSources(board: Board, games: string[], overlay?: string): Sources {
  const suits = [isColour(board) ? "colour" : "mono", hasTwoPads(board) ? "eight" : "six"]
  const rankOf = (file: string): number => {
    const [, , variant] = NAME_PARTS.exec(file)!
    return !variant ? 0 : suits.includes(variant) ? 1 : -1
  }
  const sources: Sources = new Map()
  const knownGames = new Set<string>()
  const folders = projectRoots().map((root) => ({ path: join(root, "src"), isUsers: root !== PACKAGE_ROOT }))
  if (overlay) folders.push({ path: join(PACKAGE_ROOT, overlay), isUsers: false })
  for (const { path, isUsers } of folders) {
    for (const file of sourceFiles(path).sort((a, b) => rankOf(a) - rankOf(b))) {
      const [, stem, variant, typedEnding] = NAME_PARTS.exec(file)!
      const ending = typedEnding.toLowerCase()
      const game = /^games\/([^/]+)\//.exec(file)?.[1]
      if (game && stem === `games/${game}/game`) knownGames.add(game)
      // A picture for colour can be turned to mono.
      const isUsable = !variant || suits.includes(variant) || (variant === "colour" && ending === "png")
      if (!isUsable || (game && !games.includes(game))) continue
      const text = readFileSync(join(path, file), BINARY_FILE.test(file) ? "base64" : "utf8")
      sources.set(`src/${stem}.${ending}`, { text, origin: `src/${file}`, isUsers })
    }
  }
  const missing = games.find((game) => !knownGames.has(game))
  if (missing) throw unknownName("game", missing, [...knownGames])
  return sources
}
