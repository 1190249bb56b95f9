// The sources as the type checker sees them, with the settings that an editor has.
import { readFileSync } from "node:fs"
import { dirname, join, posix } from "node:path"
import ts from "typescript"
import { PACKAGE_ROOT } from "../../paths"
import type { Fault, Place } from "../build-error"
import { isAccess } from "../syntax/nodes"
import { devicePackages } from "../toolchain/upstream"
import { isGameCode, resolveImport } from "./resolve"
import type { Sources } from "./sources"

const GLOBALS_FILE = "src/globals.d.ts"
const LIBRARY_FOLDER = dirname(ts.getDefaultLibFilePath({}))
export const DEVICE_SCOPE = "@devicescript/"

const OPTIONS: ts.CompilerOptions = {
  // TypeScript lowers what is newer: class fields, static blocks and logical assignment.
  target: ts.ScriptTarget.ES2020,
  module: ts.ModuleKind.ES2022,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.es2023.d.ts"],
  types: [],
  strict: true,
  strictNullChecks: false,
  useDefineForClassFields: false,
  resolveJsonModule: true,
  moduleDetection: ts.ModuleDetectionKind.Force,
  skipLibCheck: true,
  sourceMap: true,
  removeComments: true,
  noEmitHelpers: true,
  outDir: "out",
}

/** The latest tree of each file. A simulator that rebuilds on every save then parses only what changed. */
const parsed = new Map<string, ts.SourceFile>()

export class Project {
  readonly program: ts.Program
  readonly checker: ts.TypeChecker
  private symbols = new Map<ts.Node, ts.Symbol | undefined>()

  constructor(
    readonly sources: Sources,
    roots: string[],
  ) {
    const packages = devicePackages()
    const read = (file: string): string | undefined => {
      if (file.startsWith("/lib/"))
        return parsed.get(file)?.text ?? readFileSync(join(LIBRARY_FOLDER, posix.basename(file)), "utf8")
      if (file === GLOBALS_FILE) return readFileSync(join(PACKAGE_ROOT, file), "utf8")
      return sources.get(file)?.text ?? packages[file]
    }
    const resolve = (importer: string, specifier: string): string | undefined => {
      if (specifier.startsWith(DEVICE_SCOPE)) return `node_modules/${specifier}/src/index.ts`
      if (sources.has(importer)) return resolveImport(sources, importer, specifier)
      return `${posix.join(posix.dirname(importer), specifier)}.ts`
    }
    const host: ts.CompilerHost = {
      getSourceFile(file, version) {
        const text = read(file)
        if (text === undefined) return undefined
        if (parsed.get(file)?.text !== text) parsed.set(file, ts.createSourceFile(file, text, version, true))
        return parsed.get(file)
      },
      resolveModuleNameLiterals: (specifiers, importer) =>
        specifiers.map(({ text }) => {
          const file = resolve(importer, text)
          const isCode = file && /\.(ts|json)$/.test(file) && read(file) !== undefined
          return {
            resolvedModule: isCode ? { resolvedFileName: file, extension: posix.extname(file) } : undefined,
          }
        }),
      getDefaultLibFileName: () => "/lib/lib.d.ts",
      getDefaultLibLocation: () => "/lib",
      fileExists: (file) => sources.has(file),
      readFile: () => undefined,
      writeFile() {},
      getCurrentDirectory: () => "",
      getCanonicalFileName: (file) => file,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => "\n",
    }
    const deviceTypes = Object.keys(packages).filter(
      (file) => file.includes("/core/src/") && file.endsWith(".d.ts"),
    )
    this.program = ts.createProgram([GLOBALS_FILE, ...deviceTypes, ...roots], { ...OPTIONS }, host)
    this.checker = this.program.getTypeChecker()
  }

  tree(file: string): ts.SourceFile {
    return this.program.getSourceFile(file)!
  }

  isGameCode(node: ts.Node): boolean {
    return isGameCode(this.sources, fileOf(node))
  }

  /** The file that an import or a re-export names. */
  targetOf(statement: ts.ImportDeclaration | ts.ExportDeclaration): string | undefined {
    const specifier = statement.moduleSpecifier as ts.StringLiteral | undefined
    return specifier && resolveImport(this.sources, fileOf(statement), specifier.text)
  }

  /** What a name or a member means where it stands, which may be an import. */
  localSymbolOf(node: ts.Node): ts.Symbol | undefined {
    if (!this.symbols.has(node)) this.symbols.set(node, this.lookUp(node))
    return this.symbols.get(node)
  }

  private lookUp(node: ts.Node): ts.Symbol | undefined {
    const { parent } = node
    if (ts.isShorthandPropertyAssignment(parent) && parent.name === node)
      return this.checker.getShorthandAssignmentValueSymbol(parent)
    if (ts.isExportSpecifier(parent)) return this.checker.getExportSpecifierLocalTargetSymbol(parent)
    const isKeyed = isAccess(node) && ts.isElementAccessExpression(node)
    if (isKeyed && !ts.isStringLiteralLike(node.argumentExpression)) return undefined
    return this.checker.getSymbolAtLocation(isKeyed ? node.argumentExpression : node)
  }

  /** Follows imports and re-exports. */
  resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol
  }

  /** Where the value that a name or a member means is declared. */
  declarationOf(node: ts.Node): ts.Declaration | undefined {
    const symbol = this.localSymbolOf(node)
    return symbol && this.resolve(symbol).valueDeclaration
  }

  exportsOf(file: string): Map<string, ts.Symbol> {
    const module = this.checker.getSymbolAtLocation(this.tree(file))
    const symbols = module ? this.checker.getExportsOfModule(module) : []
    return new Map(symbols.map((symbol) => [symbol.name, this.resolve(symbol)]))
  }

  placeAt(tree: ts.SourceFile, position: number): Required<Place> {
    const { line, character } = tree.getLineAndCharacterOfPosition(position)
    return {
      file: this.sources.get(tree.fileName)?.origin ?? tree.fileName,
      line: line + 1,
      column: character + 1,
    }
  }

  placeOf(node: ts.Node): Required<Place> {
    return this.placeAt(node.getSourceFile(), node.getStart())
  }

  faultAt(node: ts.Node, message: string): Fault {
    return { ...this.placeOf(node), message }
  }
}

/** Its key in `Sources`. */
export const fileOf = (node: ts.Node): string => node.getSourceFile().fileName

/** The top-level statement that a node is part of. */
export function statementOf(node: ts.Node): ts.Statement | undefined {
  return ts.findAncestor(node, ({ parent }) => !!parent && ts.isSourceFile(parent)) as
    ts.Statement | undefined
}

/** Whether it declares a variable, function, class or enum of its module, and not one inside any. */
export function isTopLevel(declaration: ts.Declaration): boolean {
  const owner = ts.isBindingElement(declaration)
    ? ts.walkUpBindingElementsAndPatterns(declaration)
    : declaration
  const statement = ts.isVariableDeclaration(owner) ? owner.parent.parent : owner
  return (
    !!statement.parent &&
    ts.isSourceFile(statement.parent) &&
    (statement === owner || ts.isVariableStatement(statement))
  )
}

/** Whether an identifier stands for a variable, as opposed to naming a member or a label. */
export function isVariableName(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false
  const parent = node.parent as ts.Node & { name?: ts.Node; propertyName?: ts.Node; label?: ts.Node }
  if (parent.propertyName === node || parent.label === node) return false
  const namesMember =
    ts.isPropertyAccessExpression(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isClassElement(parent) ||
    ts.isEnumMember(parent) ||
    ts.isMetaProperty(parent)
  return !(namesMember && parent.name === node)
}
