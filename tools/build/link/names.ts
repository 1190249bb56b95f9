// Gives each top-level declaration a name of its own, so that the modules can be joined without imports.
import ts from "typescript"
import { DEVICE_SCOPE } from "../read/project"
import { factory, literal, name } from "../syntax/make"
import type { Unit } from "../syntax/unit"

export class Names {
  private names = new Map<ts.Node | string, string>()

  constructor(private unit: Unit) {}

  of(declaration: ts.Declaration): string {
    const written = ts.getNameOfDeclaration(declaration)
    return this.named(declaration, written && ts.isIdentifier(written) ? written.text : "value")
  }

  /** Makes a declaration another name for one elsewhere. */
  alias(declaration: ts.Declaration, target: ts.Declaration): void {
    this.names.set(declaration, this.of(target))
  }

  /** For what a name imports from one of DeviceScript's own packages. */
  ofImport(binding: ts.Declaration): string | undefined {
    const from = (ts.findAncestor(binding, ts.isImportDeclaration)?.moduleSpecifier as ts.StringLiteral)?.text
    if (!from?.startsWith(DEVICE_SCOPE)) return undefined
    const wanted = ts.isImportSpecifier(binding) ? (binding.propertyName ?? binding.name).text : undefined
    const key = `${from} ${wanted}`
    if (!this.names.has(key)) {
      const local = name(this.named(key, wanted ?? "package"))
      const bindings = wanted
        ? factory.createNamedImports([factory.createImportSpecifier(false, name(wanted), local)])
        : factory.createNamespaceImport(local)
      const clause = factory.createImportClause(false, undefined, bindings)
      this.unit.imports.push(factory.createImportDeclaration(undefined, clause, literal(from)))
    }
    return this.names.get(key)
  }

  private named(key: ts.Node | string, written: string): string {
    if (!this.names.has(key)) this.names.set(key, this.unit.fresh(written))
    return this.names.get(key)!
  }
}
