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
const CONSOLE_FOLDERS = /^src\/(api|engine|hardware|pack|shell)\//

/** The key in `sources`, if there is one. */
export function resolveImport(sources: Sources, importer: string, specifier: string): string | undefined {
  if (!specifier.startsWith(".")) return ENTRY_POINTS.get(specifier)
  const path = posix.join(posix.dirname(importer), specifier)
  const candidates = [`${path.replace(/\.[jt]s$/, "")}.ts`, `${path}/index.ts`, path]
  return candidates.find((file) => sources.has(file))
}

/** The specifier by which `importer` reaches `file`. */
export function relativeImport(importer: string, file: string): string {
  return `./${posix.relative(posix.dirname(importer), file).replace(/\.ts$/, "")}`
}

/** Files in a `data` folder, and the assets split from a game's own files, run only during the build. */
export const isData = (file: string): boolean => file.includes("/data/") || file.endsWith(ASSETS_ENDING)
export const ASSETS_ENDING = "+assets.ts"
