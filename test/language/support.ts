// Runs the same source in Node and, through the build, on the real VM.
import { readdirSync, readFileSync } from "node:fs"
import { inspect } from "node:util"
import { build } from "esbuild"
import { withSourceLines } from "../../sim/errors/crash"
import { loadBoard } from "../../tools/boards/load"
import { optimise } from "../../tools/build/optimise/optimise"
import { compileSources } from "../../tools/build/pipeline"
import { resolveImport } from "../../tools/build/read/resolve"
import { readSources } from "../../tools/build/read/sources"
import "../../tools/testing/device-globals"
import { runImage } from "../support/run-image"

export const FOLDER = "src/games/x/"
export const MAIN = `${FOLDER}main.ts`
const CASES = new URL("cases/", import.meta.url)

export const readCase = (file) => readFileSync(new URL(file, CASES), "utf8")
export const CASE_FILES = readdirSync(CASES).filter((file) => file !== "check.ts")

/** The console's sources, with some files as a game's. */
export function sourcesWith(files, board = "pico-oled") {
  const sources = readSources(loadBoard(board), [])
  for (const [file, text] of Object.entries({ "check.ts": readCase("check.ts"), ...files }))
    sources.set(FOLDER + file, { text })
  return sources
}

export const compiled = (files, board = undefined) => compileSources(sourcesWith(files, board), MAIN)

/** The lines of the build's error, without the first and with paths from the game's folder. */
export async function faults(building) {
  const error = await building.then(
    () => new Error("\nit was built"),
    (error) => error,
  )
  return error.message.replaceAll(FOLDER, "").split("\n").slice(1).join("\n")
}

const ended = (files) => ({ ...files, "main.ts": `${files["main.ts"]}\n;console.log("done")` })

/** Its last line in the log is "done". */
export const built = async (files, board = undefined) => optimise(await compiled(ended(files), board))

/** What `main.ts` logs on the VM. */
export async function onDevice(files, board = undefined) {
  const { image, symbols } = await built(files, board)
  return runImage(image).map((line) => withSourceLines(line, symbols).replaceAll(FOLDER, ""))
}

/** What `main.ts` logs in Node, on one line each. The device has no negative zero, so that shows as 0. */
export async function inNode(files) {
  const sources = sourcesWith(ended(files))
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /./ }, ({ path, importer }) => ({
      path: resolveImport(sources, importer, path) ?? path,
      namespace: "source",
    }))
    onLoad({ filter: /./ }, ({ path }) => ({
      contents: sources.get(path)?.text ?? "export function sleep() {}",
      loader: "ts",
    }))
  }
  const { outputFiles } = await build({
    stdin: { contents: `import "${MAIN}"` },
    plugins: [{ name: "sources", setup }],
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "silent",
  })
  const lines = []
  const log = (...values) => {
    const shown = values.map((value) =>
      typeof value === "string"
        ? value
        : inspect(value, { breakLength: Infinity, compact: true }).replace(/(?<![\w.])-0(?![\w.])/g, "0"),
    )
    lines.push(...shown.join(" ").split("\n"))
  }
  const console = { log, info: log, debug: log, warn: log, error: log }
  await new Function("console", `"use strict"; return (async () => { ${outputFiles[0].text} })()`)(console)
  return lines
}
