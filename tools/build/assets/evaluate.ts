// Runs build-time files in Node, bundled by esbuild straight from `sources`.
import { Console } from "node:console"
import { SourceMap } from "node:module"
import { compileFunction } from "node:vm"
import { build, type BuildFailure, type OnLoadResult, type Plugin } from "esbuild"
import { locateInArt } from "./art-fault"
import { BuildError, type Fault } from "../build-error"
import { noSuchModule } from "../link/link"
import { pngToArt } from "./png-art"
import { isData, isGameCode, resolveImport } from "../read/resolve"
import type { Sources } from "../read/sources"

export type Exports = Record<string, unknown>

const NAMESPACE = "source"
const BUNDLE_NAME = "data-bundle"
/** What the rules' files, which data files may import, expect of DeviceScript's `Math`. */
const DEVICE_MATH = Object.assign(Object.create(Math), { idiv: (a: number, b: number) => (a / b) | 0 })

/** Runs `files` in order, each module once, and returns their exports. They log to standard error. */
export async function evaluate(sources: Sources, files: string[]): Promise<Exports[]> {
  const origin = (path: string): string => {
    const file = path.replace(`${NAMESPACE}:`, "")
    return sources.get(file)?.origin ?? file
  }
  const { outputFiles } = await build({
    stdin: {
      contents: files.map((file, at) => `export * as m${at} from ${JSON.stringify(file)}`).join("\n"),
    },
    plugins: [sourcesPlugin(sources)],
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
      ...failure.errors.map(({ location: at, text: message }) =>
        at
          ? { file: origin(at.file), line: at.line, column: at.column + 1, message }
          : { file: files[0], message },
      ),
    )
  })

  const [map, code] = outputFiles.map(({ text }) => text)
  const module = { exports: {} as Record<string, Exports> }
  try {
    compileFunction(code, ["module", "Math", "console"], { filename: BUNDLE_NAME })(
      module,
      DEVICE_MATH,
      new Console(process.stderr),
    )
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown))
    const places = stackOf(error, new SourceMap(JSON.parse(map)))
    // The line of data that was being packed is to blame, not the helper that found the fault.
    const place = places.find(({ file }) => isData(file) || isGameCode(sources, file)) ?? { file: files[0] }
    const fault = { ...place, file: origin(place.file), message: error.message }
    throw new BuildError(locateInArt(error, sources, fault) ?? fault)
  }
  return files.map((_, at) => module.exports[`m${at}`])
}

function stackOf(error: Error, map: SourceMap): Omit<Fault, "message">[] {
  const frames = error.stack?.matchAll(new RegExp(`${BUNDLE_NAME}:(\\d+):(\\d+)`, "g")) ?? []
  return [...frames].flatMap(([, line, column]) => {
    const entry = map.findEntry(+line - 1, +column - 1)
    if (!("originalSource" in entry)) return []
    const file = decodeURIComponent(entry.originalSource).replace(`${NAMESPACE}:`, "")
    return [{ file, line: entry.originalLine + 1, column: entry.originalColumn + 1 }]
  })
}

function sourcesPlugin(sources: Sources): Plugin {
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
      onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }): OnLoadResult => {
        const { text, origin = path } = sources.get(path)!
        if (!path.endsWith(".png")) return { contents: text, loader: path.endsWith(".json") ? "json" : "ts" }
        try {
          return { contents: pngToArt(Buffer.from(text, "base64")), loader: "text" }
        } catch (error) {
          return { errors: [{ text: `${origin}: ${(error as Error).message}` }] }
        }
      })
    },
  }
}
