// Files in a `data` folder run here, in Node. The device gets only their results: numbers as constants, which
// the compiler inlines, and Buffers as `hex` literals, which stay in flash and do not count as code.
import { SourceMap } from "node:module"
import { posix } from "node:path"
import { compileFunction } from "node:vm"
import { type TransformFailure, transformSync } from "esbuild"
import { UserError } from "../../sim/user-error"
import type { Sources } from "./sources"

type Exports = Record<string, unknown>

const isData = (file: string): boolean => file.includes("/data/")

/** Runs data files, and what they import, straight from `sources`. */
export class DataLoader {
  private modules = new Map<string, { exports: Exports }>()
  private maps = new Map<string, SourceMap>()

  constructor(private sources: Sources) {}

  load(file: string): Exports {
    try {
      return this.require(file)
    } catch (error) {
      throw new UserError(`the program does not compile\n${this.describe(error as Error, file)}`)
    }
  }

  private require(file: string): Exports {
    const loaded = this.modules.get(file)
    if (loaded) return loaded.exports
    const source = this.sources.get(file)
    if (!source) throw new Error(`there is no ${file} that the build can run`)
    const sourcefile = source.origin ?? file
    const { code, map } = transformSync(source.text, {
      loader: "ts",
      format: "cjs",
      sourcemap: true,
      sourcefile,
    })
    this.maps.set(sourcefile, new SourceMap(JSON.parse(map)))
    const module = { exports: {} }
    this.modules.set(file, module)
    const run = compileFunction(code, ["module", "require"], { filename: sourcefile })
    run(module, (name: string) => this.require(`${posix.join(posix.dirname(file), name)}.ts`))
    return module.exports
  }

  /** Blames the line of data that was being packed, not the helper that found the fault. */
  private describe(error: Error, file: string): string {
    const [syntax] = (error as TransformFailure).errors ?? []
    if (syntax?.location) {
      return `${syntax.location.file}:${syntax.location.line}:${syntax.location.column + 1}: ${syntax.text}`
    }
    for (const [, origin, line, column] of error.stack?.matchAll(/(src\/\S+\.ts):(\d+):(\d+)/g) ?? []) {
      const entry = isData(origin) && this.maps.get(origin)?.findEntry(+line - 1, +column - 1)
      if (entry && "originalLine" in entry)
        return `${origin}:${entry.originalLine + 1}:${entry.originalColumn + 1}: ${error.message}`
    }
    return `${file}: ${error.message}`
  }
}

function literal(value: unknown): string | undefined {
  if (Buffer.isBuffer(value)) return `hex\`${value.toString("hex")}\``
  if (Array.isArray(value) && value.every(Buffer.isBuffer)) return `[${value.map(literal).join(", ")}]`
  return ["number", "string", "boolean"].includes(typeof value) ? JSON.stringify(value) : undefined
}

/** `sources` with each data file replaced by those of its results that device code imports. */
export function packData(sources: Sources, loader: DataLoader): Sources {
  const packed: Sources = new Map(
    [...sources].filter(([file]) => !isData(file) && !file.startsWith("src/pack/")),
  )
  const imported = new Map<string, Set<string>>()
  for (const [file, { text }] of packed) {
    for (const [, names, from] of text.matchAll(/import\s*\{([^}]*)\}\s*from\s*["'](\.[^"']*)["']/g)) {
      const target = `${posix.join(posix.dirname(file), from)}.ts`
      if (!isData(target) || !sources.has(target)) continue
      imported.set(target, new Set([...(imported.get(target) ?? []), ...(names.match(/\w+/g) ?? [])]))
    }
  }
  for (const [file, names] of imported) {
    const lines = Object.entries(loader.load(file)).flatMap(([name, value]) => {
      const text = names.has(name) && literal(value)
      // The wide type lets code compare a constant with the value that it has on another board.
      return text
        ? [`export const ${name}${typeof value === "object" ? "" : `: ${typeof value}`} = ${text}`]
        : []
    })
    packed.set(file, { text: [...lines, "export {}"].join("\n"), origin: sources.get(file)?.origin })
  }
  return packed
}
