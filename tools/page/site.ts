import { join } from "node:path"
import { build, type Rollup } from "vite"
import { buildFile, CATALOGUE_FILE, toJson, VM_FILE } from "../../sim/page/delivery"
import { loadBoard } from "../boards/load"
import { simulatorVm } from "../build/toolchain/simulator-vm"
import { writeUserFile } from "../user-files"
import { BoardChoice } from "./catalogue"
import { pageBuild } from "./page-build"
import { viteConfig } from "./vite-config"

/** Writes the page and every board's program as static files. Nothing else in `folder` is touched. */
export async function writeSite(
  folder: string,
  board: string | undefined,
  report: (line: string) => void,
): Promise<void> {
  if (board !== undefined) loadBoard(board)
  const config = viteConfig()
  const boards = new BoardChoice(board)
  const catalogue = boards.catalogue()
  const files = new Map<string, string | Uint8Array>([
    [CATALOGUE_FILE, toJson(catalogue)],
    [VM_FILE, await simulatorVm()],
  ])
  for (const { id, title } of catalogue.boards) {
    report(`Compiling for ${title}`)
    files.set(buildFile(id), toJson(await pageBuild(boards.source(id))))
  }
  // Fixed names, so that building again leaves no old files behind.
  const output = { entryFileNames: "page.js", assetFileNames: "page[extname]" }
  // Notes about a library's own source are of no use to the user.
  const onwarn: Rollup.WarningHandlerWithDefault = (warning, warn) =>
    warning.code === "INVALID_ANNOTATION" || warn(warning)
  const page = (await build({
    ...config,
    build: { write: false, target: "es2022", rollupOptions: { output, onwarn } },
  })) as Rollup.RollupOutput
  for (const file of page.output) files.set(file.fileName, file.type === "chunk" ? file.code : file.source)
  for (const [name, content] of files) writeUserFile(join(folder, name), content)
}
