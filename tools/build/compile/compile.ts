// Has DeviceScript's compiler turn one file into bytecode.
import ts from "typescript"
import type { FunctionSymbol, GlobalSymbol, SourceLine, Symbols } from "../../../sim/program/program"
import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import { BuildError, type Fault, type Place } from "../build-error"
import { writtenName } from "../syntax/unit"
import { type Compilation, type DebugInfo, type Diagnostic, loadCompiler } from "../toolchain/upstream"

export interface Bytecode {
  image: Uint8Array
  symbols: Symbols
}

export interface Script {
  text: string
  /** Where the author wrote what is at a position of the text. */
  placeAt(position: number): Place
  /** The variables that authors wrote, by their names in the text. */
  globals: Map<string, GlobalSymbol>
}

const SCRIPT_FILE = "src/main.ts"

export function compile(script: Script): Bytecode {
  const compiler = loadCompiler()
  const config = compiler.resolveBuildConfig({ hwInfo: { "@name": "pocket-arcade" } })
  const normal = (file: string): string => file.replace(/^\.?\//, "").replace(/^\.$/, "")
  const errors: Diagnostic[] = []

  const { success, binary, dbg } = compiler.compileWithHost(SCRIPT_FILE, {
    read(file) {
      if (normal(file) !== SCRIPT_FILE) throw new Error(`no file ${file}`)
      return script.text
    },
    write() {},
    log() {},
    verifyBytecode() {},
    resolvePath: normal,
    relativePath: normal,
    error: (diagnostic) =>
      void (diagnostic.category === ts.DiagnosticCategory.Error && errors.push(diagnostic)),
    isBasicOutput: () => true,
    getConfig: () => config,
    onCompiler: adapt,
  })
  if (!success) throw new BuildError(faultOf(errors[0], script))

  const globals = dbg.globals.map(
    ({ name }) =>
      script.globals.get(name) ?? { name: writtenName(name), file: "", line: 0, binding: "const" as const },
  )
  return { image: binary, symbols: { globals, functions: functionSymbols(dbg, script) } }
}

/** Turns off the checks that earlier stages have made needless. They would go by types that are now erased. */
function adapt(compilation: Compilation): void {
  const { handleException, isRoleClass, decodeHexLiteral } = Object.getPrototypeOf(compilation) as Compilation
  compilation.isInLoop = () => false
  compilation.isRoleClass = (symbol) => !!symbol && isRoleClass.call(compilation, symbol)
  compilation.handleException = (node, error) => {
    // Only with no earlier error does it print a stack trace of its own.
    if (error.sourceNode === undefined) compilation.numErrors ||= 1
    handleException.call(compilation, node, error)
  }
  // It would store equal bytes once, whatever the comments in their literals.
  const buffers = new Map<string, number>()
  compilation.decodeHexLiteral = (literal) => {
    const { text } = literal.template
    compilation.addBuffer = (bytes) => {
      if (!buffers.has(text)) buffers.set(text, compilation.bufferLiterals.push(bytes) - 1)
      return buffers.get(text)!
    }
    return decodeHexLiteral.call(compilation, literal)
  }
}

/** What gets this far has been checked, so all that the compiler can still lack is room. */
function faultOf({ start, messageText }: Diagnostic, { placeAt }: Script): Fault {
  const reason = ts.flattenDiagnosticMessageText(messageText, " ")
  const message = reason.includes("Assertion failed")
    ? "this is too large for the device, where a function has up to 30 parameters, 148 variables and 64 KB of code; split it"
    : `the device cannot run this (${reason}); write it in simpler steps`
  return { ...placeAt(start), message }
}

function functionSymbols(debug: DebugInfo, script: Script): FunctionSymbol[] {
  // A position counts through the sources one after another.
  const locate = (position: number): Omit<SourceLine, "offset"> => {
    for (const { path, length, text } of debug.sources) {
      if (position < length) {
        const { file, line = 0 } =
          path === SCRIPT_FILE
            ? script.placeAt(position)
            : { file: path, line: text.slice(0, position).split("\n").length }
        return { file, line }
      }
      position -= length
    }
    return { file: "", line: 0 }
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
    return { name: writtenName(name), size, lines, file: location ? locate(location[0]).file : "" }
  })
}
