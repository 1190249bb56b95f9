// Runs build-time files in Node, bundled by esbuild straight from `sources`.
import { Console } from "node:console"
import { SourceMap, type SourceMapping } from "node:module"
import { Writable } from "node:stream"
import { compileFunction, runInNewContext } from "node:vm"
import { build, type BuildFailure, type OnLoadResult, type Plugin } from "esbuild"
import { emptySurvey, type Plan, type Survey } from "../../../src/pack/plan"
import { BuildError, type Place } from "../build-error"
import { isData, isGameCode, noSuchModule, relativeImport, resolveImport } from "../read/resolve"
import { artKey, bytesOf, type Sources } from "../read/sources"
import { locateInArt } from "./art-fault"
import { type Prepared, prepareForNode, type Selection, STEP_COUNTER } from "./for-node"
import { ART_FILE, artModule } from "./load-art"
import { Planner } from "./planner"
import type { ArtFile } from "./png-art"

export type Exports = Record<string, unknown>

const NAMESPACE = "source"
const BUNDLE_NAME = "data-bundle"
/** Turns of loops and calls, in the author's own code. */
export const MAX_ASSET_STEPS = 20_000_000
/** For an endless wait anywhere else, such as in a regular expression. */
const MAX_SECONDS = 20
/** One to find the maps, one for the colours of their tiles, and one to use those. */
const MAX_PASSES = 3

/** What the rules' files, which data files may import, expect of DeviceScript's `Math`. */
const DEVICE_MATH = Object.assign(Object.create(Math), {
  idiv: (a: number, b: number) => (a / b) | 0,
  random(): never {
    throw new Error("Math.random would give each board other assets; work from a fixed seed")
  },
})

/** Runs `files` in order, each module once, and returns their exports. They log to standard error. */
export async function evaluate(
  sources: Sources,
  files: string[],
  selections = new Map<string, Selection>(),
  planner = new Planner(),
): Promise<Exports[]> {
  const prepared = new Map<string, Prepared>()
  const keyOf = (path: string): string => decodeURIComponent(path).replace(`${NAMESPACE}:`, "")
  /** Takes a line and a column from 0, in the text that esbuild got. */
  const written = (file: string, line: number, column: number): Place => {
    const entry = prepared.get(file)?.map?.findEntry(line, column)
    const at = entry && "originalLine" in entry ? entry : { originalLine: line, originalColumn: column }
    return {
      file: sources.get(file)?.origin ?? file,
      line: at.originalLine + 1,
      column: at.originalColumn + 1,
    }
  }

  const { outputFiles } = await build({
    stdin: {
      contents: files.map((file, at) => `export * as m${at} from ${JSON.stringify(file)}`).join("\n"),
    },
    plugins: [sourcesPlugin(sources, selections, prepared, planner.fileNotes)],
    bundle: true,
    format: "cjs",
    target: "node20",
    tsconfigRaw: {},
    sourcemap: "external",
    sourcesContent: false,
    outfile: BUNDLE_NAME,
    write: false,
    logLevel: "silent",
  }).catch((failure: BuildFailure) => {
    if (!failure.errors) throw failure
    throw new BuildError(
      ...failure.errors.flatMap(({ location: at, text: message, detail }) =>
        detail instanceof BuildError
          ? detail.faults
          : { ...(at ? written(keyOf(at.file), at.line - 1, at.column) : { file: files[0] }), message },
      ),
    )
  })

  const [map, code] = outputFiles.map(({ text }) => text)
  try {
    for (let pass = 1; ; pass++) {
      const survey = emptySurvey()
      const exports = run(code, { plan: planner.plan, survey }, pass === 1)
      if (pass === MAX_PASSES || !planner.revise(survey)) return files.map((_, at) => exports[`m${at}`])
    }
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown))
    // The line of data that was being packed is to blame, not the helper that found the fault.
    const frame = stackOf(error, new SourceMap(JSON.parse(map)))
      .map((entry) => ({ ...entry, file: keyOf(entry.originalSource) }))
      .find(({ file }) => isData(file) || isGameCode(sources, file))
    const place = frame ? written(frame.file, frame.originalLine, frame.originalColumn) : { file: files[0] }
    const fault = { ...place, message: error.message }
    throw new BuildError(locateInArt(error, sources, fault) ?? fault)
  }
}

function run(code: string, pass: { plan: Plan; survey: Survey }, logs: boolean): Record<string, Exports> {
  const module = { exports: {} }
  let steps = 0
  const countStep = (): void => {
    if (++steps > MAX_ASSET_STEPS)
      throw new Error(
        `this asset is not made after ${MAX_ASSET_STEPS.toLocaleString("en")} steps; look for a loop that never ends`,
      )
  }
  const bundle = compileFunction(code, ["module", "Math", "console", STEP_COUNTER, "ASSET_PASS"], {
    filename: BUNDLE_NAME,
  })
  const output = logs ? process.stderr : new Writable({ write: (_chunk, _encoding, done) => done() })
  const start = (): void => bundle(module, DEVICE_MATH, new Console(output), countStep, pass)
  try {
    runInNewContext("start()", { start }, { timeout: MAX_SECONDS * 1000, displayErrors: false })
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error
    throw new Error(`its assets are not made after ${MAX_SECONDS} seconds; look for work that never ends`)
  }
  return module.exports
}

function stackOf(error: Error, map: SourceMap): SourceMapping[] {
  const frames = error.stack?.matchAll(new RegExp(`${BUNDLE_NAME}:(\\d+):(\\d+)`, "g")) ?? []
  return [...frames].flatMap(([, line, column]) => {
    const entry = map.findEntry(+line - 1, +column - 1)
    return "originalSource" in entry ? [entry] : []
  })
}

function sourcesPlugin(
  sources: Sources,
  selections: Map<string, Selection>,
  prepared: Map<string, Prepared>,
  notes: Set<string>,
): Plugin {
  return {
    name: "sources",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, importer, namespace }) => {
        if (path.startsWith("@devicescript/")) return { path, namespace: "device", sideEffects: false }
        const file = namespace === NAMESPACE ? resolveImport(sources, importer, path) : path
        if (!file) return { errors: [{ text: noSuchModule(path) }] }
        // An entry point also names files that only the device can run. Those not in use are left out.
        return { path: file, namespace: NAMESPACE, sideEffects: isData(file) || isGameCode(sources, file) }
      })
      onLoad({ filter: /./, namespace: "device" }, () => ({ contents: "module.exports = {}" }))
      onLoad({ filter: /./, namespace: NAMESPACE }, async ({ path }): Promise<OnLoadResult> => {
        const source = sources.get(path)!
        if (ART_FILE.test(path)) return loadArt(sources, path, notes)
        if (path.endsWith(".json")) return { contents: source.text, loader: "json" }
        if (!isGameCode(sources, path)) return { contents: source.text, loader: "ts" }
        const result = prepareForNode(path, source, selections.get(path))
        prepared.set(path, result)
        return { contents: result.text, loader: result.loader }
      })
    },
  }
}

async function loadArt(sources: Sources, file: string, notes: Set<string>): Promise<OnLoadResult> {
  const read = (path: string): ArtFile => {
    const source = sources.get(artKey(path))
    if (source) return { name: source.origin ?? path, bytes: bytesOf(path, source) }
    throw new Error(
      path.startsWith("src/")
        ? `there is no file ${path}, or it is another game's`
        : `${path} is outside src; move it into the game's folder, and choose it again in Tiled`,
    )
  }
  const packer = (name: string): string => relativeImport(file, `src/pack/${name}`)
  try {
    return { contents: await artModule(read(file), { read, packer, notes }) }
  } catch (error) {
    return { errors: [{ text: (error as Error).message }] }
  }
}
