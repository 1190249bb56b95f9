// DeviceScript compiles the top level of every file that an import reaches, and knows nothing of a package's
// `exports`. So each imported name is pointed straight at the file that declares it: an entry point then costs
// nothing, and a file that declares nothing in use is left out of the image.
import type TS from "typescript"
import { BuildError, type Fault } from "../build-error"
import { ENTRY_POINTS, isData, relativeImport, resolveImport } from "../read/resolve"
import type { Sources } from "../read/sources"
import {
  applyEdits,
  declaredNames,
  type Edit,
  faultAt,
  isExported,
  nodesIn,
  parse,
  replace,
  typescript,
} from "../syntax"

export interface Linked {
  /** The files that the device runs. */
  sources: Sources
  /** What they import from each data file. */
  dataImports: Map<string, DataImport[]>
}

export interface DataImport {
  name: string
  node: TS.Node
}

interface Binding {
  wanted: string
  local: string
  node: TS.Node
}

interface Declaration {
  file: string
  name: string
}

export function link(entry: string, sources: Sources): Linked {
  return new Linker(sources).link(entry)
}

class Linker {
  private ts = typescript()
  private trees = new Map<string, TS.SourceFile>()
  private edits = new Map<string, Edit[]>()
  private dataImports = new Map<string, DataImport[]>()
  private faults: Fault[] = []

  constructor(private sources: Sources) {}

  link(entry: string): Linked {
    this.include(entry)
    if (this.faults.length) throw new BuildError(...this.faults)
    const linked: Sources = new Map()
    for (const [file, edits] of this.edits) {
      const source = this.sources.get(file)!
      linked.set(file, { ...source, text: applyEdits(source.text, edits) })
    }
    return { sources: linked, dataImports: this.dataImports }
  }

  private tree(file: string): TS.SourceFile {
    if (!this.trees.has(file)) this.trees.set(file, parse(file, this.sources.get(file)!))
    return this.trees.get(file)!
  }

  private reExports(file: string): TS.ExportDeclaration[] {
    return this.tree(file)
      .statements.filter(this.ts.isExportDeclaration)
      .filter(({ moduleSpecifier }) => moduleSpecifier)
  }

  private target(file: string, statement: TS.ImportDeclaration | TS.ExportDeclaration): string | undefined {
    return resolveImport(this.sources, file, (statement.moduleSpecifier as TS.StringLiteral).text)
  }

  /** Follows re-exports. A data file is assumed to export the name, which is checked once it has run. */
  private find(file: string | undefined, name: string, passed: string[] = []): Declaration | undefined {
    if (!file || passed.includes(file)) return undefined
    if (isData(file) || !file.endsWith(".ts")) return { file, name }
    const { ts } = this
    const stars: TS.ExportDeclaration[] = []
    for (const statement of this.tree(file).statements) {
      if (isExported(statement) && declaredNames(statement).includes(name)) return { file, name }
      if (!ts.isExportDeclaration(statement)) continue
      if (!statement.exportClause) stars.push(statement)
      else if (ts.isNamedExports(statement.exportClause)) {
        const element = statement.exportClause.elements.find((item) => item.name.text === name)
        if (!element) continue
        if (!statement.moduleSpecifier) return { file, name }
        return this.find(this.target(file, statement), (element.propertyName ?? element.name).text, [
          ...passed,
          file,
        ])
      }
    }
    if (name === "default") return { file, name }
    const found = stars.flatMap((star) => this.find(this.target(file, star), name, [...passed, file]) ?? [])
    return found.find((declaration) => !isData(declaration.file)) ?? found[0]
  }

  private include(file: string): void {
    if (this.edits.has(file)) return
    const edits = this.reExports(file).map((statement) => replace(statement, "export {};"))
    this.edits.set(file, edits)
    for (const statement of this.tree(file).statements.filter(this.ts.isImportDeclaration)) {
      const specifier = statement.moduleSpecifier as TS.StringLiteral
      const target = this.target(file, statement)
      if (!target) {
        if (!specifier.text.startsWith("@devicescript/"))
          this.faults.push(faultAt(specifier, noSuchModule(specifier.text)))
      } else if (statement.importClause) {
        const bindings = this.bindingsOf(statement.importClause, edits)
        const imports = bindings.map((binding) => this.importName(file, target, specifier, binding))
        edits.push(replace(statement, imports.join(" ") || "export {};"))
      } else if (isData(target)) edits.push(replace(statement, "export {};"))
      else {
        edits.push(replace(specifier, `"${relativeImport(file, target)}"`))
        this.use(target, "", specifier)
      }
    }
  }

  /** The compiler has no namespaces, so after `import * as art`, each `art.HERO` becomes an import, `art$HERO`. */
  private bindingsOf({ name, namedBindings: bindings }: TS.ImportClause, edits: Edit[]): Binding[] {
    const { ts } = this
    const all: Binding[] = name ? [{ wanted: "default", local: name.text, node: name }] : []
    if (!bindings) return all
    if (ts.isNamedImports(bindings)) {
      for (const node of bindings.elements)
        all.push({ wanted: (node.propertyName ?? node.name).text, local: node.name.text, node })
      return all
    }
    for (const node of nodesIn(bindings.getSourceFile())) {
      if (!ts.isPropertyAccessExpression(node) && !ts.isQualifiedName(node)) continue
      const [space, wanted] = [node.getFirstToken()!.getText(), node.getLastToken()!.getText()]
      if (space !== bindings.name.text || !ts.isIdentifier(node.getChildAt(0))) continue
      const local = `${space}$${wanted}`
      edits.push(replace(node, local))
      if (!all.some((binding) => binding.local === local)) all.push({ wanted, local, node })
    }
    return all
  }

  private importName(
    importer: string,
    target: string,
    specifier: TS.Node,
    { wanted, local, node }: Binding,
  ): string {
    const declaration = this.find(target, wanted)
    if (!declaration) {
      const home = [...ENTRY_POINTS].find(([, file]) => this.find(file, wanted))?.[0]
      const cure = home ? `import it from "${home}"` : "check its spelling, and that it is exported"
      this.faults.push(faultAt(node, `${specifier.getText()} has no ${wanted}; ${cure}`))
      return ""
    }
    const { file, name } = declaration
    this.use(file, name, node)
    return `import { ${name} as ${local} } from "${relativeImport(importer, file)}";`
  }

  private use(file: string, name: string, node: TS.Node): void {
    if (isData(file)) this.dataImports.set(file, [...(this.dataImports.get(file) ?? []), { name, node }])
    else if (file.startsWith("src/pack/") || !file.endsWith(".ts"))
      this.faults.push(
        faultAt(node, `${node.getText()} exists only during the build; use it in a file of a data folder`),
      )
    else this.include(file)
  }
}

export function noSuchModule(specifier: string): string {
  return specifier.startsWith(".")
    ? `there is no file "${specifier}" under src`
    : `"${specifier}" cannot be imported; a game has its own files under src, and ${[...ENTRY_POINTS.keys()].join(", ")}`
}
