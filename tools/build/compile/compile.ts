import type { FunctionSymbol, GlobalSymbol, SourceLine, Symbols } from "../../../sim/program/program"
import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import { BuildError } from "../build-error"
import { explain, reportFailures } from "./explain"
import { type DebugInfo, type Declaration, type Diagnostic, loadCompiler } from "../toolchain/upstream"

export interface Bytecode {
  image: Uint8Array
  symbols: Symbols
}

/** A file as the compiler sees it. */
export interface SourceFile {
  /** For a PNG file, its bytes in base 64. */
  text: string
  /** Where the text came from, when that is not the name it is imported by. */
  origin?: string
  /** It is from a user's project, and not from this package. */
  isUsers?: boolean
}

/** Compiles in memory. `sources` is keyed by path from the project's root, with forward slashes. */
export function compile(entry: string, sources: Map<string, SourceFile>): Bytecode {
  const compiler = loadCompiler()
  const config = compiler.resolveBuildConfig({ hwInfo: { "@name": "pocket-arcade" } })
  const normal = (file: string): string => file.replace(/^\.?\//, "").replace(/^\.$/, "")
  const origin = (file: string): string => sources.get(normal(file))?.origin ?? normal(file)
  const errors: Diagnostic[] = []
  let declarations: () => Declaration[] = () => []

  const { success, binary, dbg } = compiler.compileWithHost(entry, {
    read(file) {
      const source = sources.get(normal(file))
      if (!source) throw new Error(`no file ${file}`)
      return source.text
    },
    write() {},
    log() {},
    verifyBytecode() {},
    resolvePath: normal,
    relativePath: normal,
    error: (diagnostic) => void (diagnostic.category === 1 && errors.push(diagnostic)),
    isBasicOutput: () => true,
    getConfig: () => config,
    onCompiler(program) {
      declarations = () => program.globals.map((global) => global.definition)
      reportFailures(program)
    },
  })
  if (!success) {
    throw new BuildError(
      ...explain(errors).map(({ filename, ...fault }) => ({ file: origin(filename), ...fault })),
    )
  }

  const globals = declarations().map((declaration, slot) => ({
    name: dbg.globals[slot].name,
    file: origin(declaration.getSourceFile().fileName),
    line: declaration.getSourceFile().getLineAndCharacterOfPosition(declaration.getStart()).line + 1,
    binding: bindingOf(declaration),
    exported: declaration.parent.parent?.getText().startsWith("export ") ?? false,
  }))
  return { image: binary, symbols: { globals, functions: functionSymbols(dbg, origin) } }
}

function bindingOf({ parent, initializer }: Declaration): GlobalSymbol["binding"] {
  if (/^(let|var)\b/.test(parent.getText())) return "let"
  const value = initializer?.getText() ?? ""
  if (/^([[{]|new\b|Buffer\.)/.test(value)) return "const object"
  return /^(?!Math\.|async\b|function\b)[\w.]+(<.*>)?\(/.test(value) ? "const call" : "const"
}

function functionSymbols(debug: DebugInfo, origin: (file: string) => string): FunctionSymbol[] {
  const resolver = loadCompiler().SrcMapResolver.from(debug)
  const locate = (position: number): Omit<SourceLine, "offset"> => {
    const place = resolver.resolvePos(position)
    return { file: origin(place?.src.path ?? ""), line: place?.line ?? 0 }
  }
  const everyLine: SourceLine[] = []
  for (let i = 0, position = 0, offset = 0; i < debug.srcmap.length; i += 3) {
    position += debug.srcmap[i]
    offset += debug.srcmap[i + 2]
    everyLine.push({ offset, ...locate(position) })
  }
  return debug.functions.map(({ name, startpc, size: sizeWithHeader, location }) => {
    const size = sizeWithHeader - FUNCTION_HEADER_BYTES
    const lines = everyLine
      .filter(({ offset }) => offset >= startpc && offset < startpc + size)
      .map((line) => ({ ...line, offset: line.offset - startpc }))
      .filter(({ file, line }, i, all) => i === 0 || line !== all[i - 1].line || file !== all[i - 1].file)
    return { name, size, lines, file: location ? locate(location[0]).file : "" }
  })
}
