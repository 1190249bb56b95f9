// Which file an import means. The linker and the data loader both ask here.
import { readFileSync } from "node:fs"
import { join, posix } from "node:path"
import { PACKAGE_ROOT } from "../../paths"
import type { Sources } from "./sources"

const { name, exports } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"))

/** The package's three entry points, with their files. They are read from the table that Node, Vite and tsc read. */
export const ENTRY_POINTS = new Map(
  Object.entries<string>(exports)
    .filter(([, file]) => file.startsWith("./src/api/"))
    .map(([path, file]) => [posix.join(name, path), posix.normalize(file)]),
)

/** Whether a game's author wrote this file, as opposed to its being part of the console. */
export function isGameCode(sources: Sources, file: string): boolean {
  return file.startsWith("src/games/") || (!!sources.get(file)?.isUsers && !CONSOLE_FOLDERS.test(file))
}
const CONSOLE_FOLDERS = /^src\/(api|engine|hardware|pack|runtime|shell)\//

/** The key in `sources`, if there is one. */
export function resolveImport(sources: Sources, importer: string, specifier: string): string | undefined {
  if (!specifier.startsWith(".")) return ENTRY_POINTS.get(specifier)
  const path = posix.join(posix.dirname(importer), specifier)
  const candidates = [
    `${path.replace(/\.[jt]s$/, "")}.ts`,
    `${path}/index.ts`,
    path.replace(/\.(png|tmx|tmj)$/i, (ending) => ending.toLowerCase()),
  ]
  return candidates.find((file) => sources.has(file) && /\.(ts|json|png|tmx|tmj)$/.test(file))
}

/** The specifier by which `importer` reaches `file`. */
export function relativeImport(importer: string, file: string): string {
  return `./${posix.relative(posix.dirname(importer), file).replace(/\.ts$/, "")}`
}

/** Files in a `data` folder run only during the build, and the device gets their results. */
export const isData = (file: string): boolean => file.includes("/data/") && file.endsWith(".ts")

/** The packer, and PNG, JSON and Tiled files, are for making assets, and the device gets nothing of them. */
export const isAssetMaker = (file: string): boolean => file.startsWith("src/pack/") || !file.endsWith(".ts")

/** The game whose folder a file is in, or "". */
export const gameOf = (file: string): string => /^src\/games\/([^/]+)\//.exec(file)?.[1] ?? ""

/** Whether a file holds a game's rules. A game with no `rules` folder or file keeps them in game.ts. */
export function isRulesFile(sources: Sources, game: string, file: string): boolean {
  const folder = `src/games/${game}/`
  const hasRules = [...sources.keys()].some((other) => other.startsWith(`${folder}rules`))
  return file.startsWith(folder + (hasRules ? "rules" : "game."))
}

export function noSuchModule(specifier: string): string {
  const entryPoints = [...ENTRY_POINTS.keys()].join(", ")
  if (!specifier.startsWith("."))
    return `"${specifier}" cannot be imported; a game has its own files under src, and ${entryPoints}`
  if (/\.(tsx|tsj|tx|tj)$/i.test(specifier))
    return `"${specifier}" cannot be imported; import a .tmx or .tmj map that uses it`
  const cure = /^(\.\.\/)+(engine|pack|shell)\//.test(specifier) ? `; import from one of ${entryPoints}` : ""
  return `there is no file "${specifier}" under src${cure}`
}
