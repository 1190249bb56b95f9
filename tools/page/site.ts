import { existsSync } from "node:fs"
import { join } from "node:path"
import { build, type Rollup } from "vite"
import { buildFile, CATALOGUE_FILE, toJson, VM_FILE } from "../../sim/page/delivery"
import { loadBoard } from "../boards/load"
import { simulatorVm } from "../build/toolchain/simulator-vm"
import { checkOutput, type FileKind, isKind, wouldOverwrite } from "../outputs"
import { writeUserFile } from "../user-files"
import { BoardChoice } from "./catalogue"
import { pageBuild } from "./page-build"
import { viteConfig } from "./vite-config"

const PAGE_FILE = "index.html"
const OURS = "a file that `site` wrote"
const PAGE: FileKind = { name: OURS, signature: /<title>Pocket Arcade<\/title>[^]*src="\.\/page\.js"/ }
const CATALOGUE: FileKind = { name: OURS, signature: /^\{"boards":\[\{"id":.*"defaultBoard":/ }

type Files = Map<string, string | Uint8Array>

/** Writes the page and every board's program as static files. It replaces only those of an earlier site. */
export async function writeSite(
  folder: string,
  board: string | undefined,
  report: (line: string) => void,
): Promise<void> {
  if (board !== undefined) loadBoard(board)
  const boards = new BoardChoice(board)
  const catalogue = boards.catalogue()
  // The catalogue is written first, since it marks the folder as a site's.
  const files: Files = new Map([[CATALOGUE_FILE, toJson(catalogue)], ...(await pageFiles())])
  checkFolder(folder, [...files.keys(), VM_FILE, ...catalogue.boards.map(({ id }) => buildFile(id))])
  files.set(VM_FILE, await simulatorVm())
  for (const { id, title } of catalogue.boards) {
    report(`Compiling for ${title}`)
    files.set(buildFile(id), toJson(await pageBuild(boards.source(id))))
  }
  for (const [name, content] of files) writeUserFile(join(folder, name), content)
}

async function pageFiles(): Promise<Files> {
  // Fixed names, so that building again leaves no old files behind.
  const output = { entryFileNames: "page.js", assetFileNames: "page[extname]" }
  // Notes about a library's own source are of no use to the user.
  const onwarn: Rollup.WarningHandlerWithDefault = (warning, warn) =>
    warning.code === "INVALID_ANNOTATION" || warn(warning)
  const page = (await build({
    ...viteConfig(),
    build: { write: false, target: "es2022", rollupOptions: { output, onwarn } },
  })) as Rollup.RollupOutput
  return new Map(page.output.map((file) => [file.fileName, file.type === "chunk" ? file.code : file.source]))
}

function checkFolder(folder: string, names: string[]): void {
  checkOutput(join(folder, PAGE_FILE), PAGE)
  const files = names.map((name) => join(folder, name))
  for (const file of files) checkOutput(file)
  const isSite = isKind(join(folder, PAGE_FILE), PAGE) || isKind(join(folder, CATALOGUE_FILE), CATALOGUE)
  const stranger = isSite ? undefined : files.find((file) => existsSync(file))
  if (stranger) throw wouldOverwrite(stranger, `it is not ${OURS}`)
}
