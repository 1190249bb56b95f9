// Which modules the device runs, and in what order. A game's start up as they do in Node. One of the console's is
// there only if something that it declares is used, so an entry point costs nothing.
import ts from "typescript"
import { type Split, splitAssets } from "../assets/inline-assets"
import type { Fault } from "../build-error"
import { fileOf, isVariableName, type Project, statementOf } from "../read/project"
import { isAssetMaker, isData, isGameCode } from "../read/resolve"
import { codeIn, isAccess } from "../syntax/nodes"
import { importOf, type Reference, referencesIn } from "./references"

/** A value that the build works out for the device. */
export interface Result {
  declaration: ts.Declaration
  /** Its name among a data file's exports. An inline asset has none. */
  exportedAs?: string
  use: ts.Node
}

export class Linked {
  /** Every file on the device, data files too, in start-up order. */
  readonly order: string[] = []
  /** By file. */
  readonly results = new Map<string, Result[]>()
  readonly faults: Fault[] = []
  private splits = new Map<string, Split>()
  private included = new Set<string>()

  constructor(
    readonly project: Project,
    roots: string[],
  ) {
    for (const file of roots) this.included.add(file)
    for (const file of this.included) if (!isData(file)) this.follow(file)
    const visited = new Set<string>()
    const visit = (file: string): void => {
      if (visited.has(file) || isAssetMaker(file)) return
      visited.add(file)
      const { statements } = project.tree(file)
      // A data file's imports are not run, but its results may refer to their objects.
      for (const target of this.importsOf(statements, isData(file) ? undefined : statements)) visit(target)
      if (this.included.has(file)) this.order.push(file)
    }
    roots.forEach(visit)
  }

  readonly splitOf = (file: string): Split => {
    const tree = this.project.tree(file)
    if (!this.splits.has(file)) {
      const whole = {
        assets: [],
        buildTime: new Set<ts.Statement>(),
        device: [...tree.statements],
        faults: [],
      }
      this.splits.set(file, this.project.isGameCode(tree) ? splitAssets(this.project, tree) : whole)
    }
    return this.splits.get(file)!
  }

  /** The files that the device runs as code. */
  get code(): string[] {
    return this.order.filter((file) => !isData(file))
  }

  /** The game code that runs whole during the build, because `files` import it. */
  importedAtBuildTime(files: string[]): Set<string> {
    const { project } = this
    const gameImports = (statements: readonly ts.Statement[]): string[] =>
      this.importsOf(statements, statements).filter(
        (file) => isGameCode(project.sources, file) && !isAssetMaker(file),
      )
    const imported = new Set(
      files.flatMap((file) =>
        gameImports(isData(file) ? project.tree(file).statements : [...this.splitOf(file).buildTime]),
      ),
    )
    for (const file of imported)
      for (const target of gameImports(project.tree(file).statements)) imported.add(target)
    return imported
  }

  /** The files that `statements` load. As in Node, an import is left out if `users` take only types from it. */
  private importsOf(
    statements: readonly ts.Statement[],
    users: readonly ts.Statement[] | undefined,
  ): string[] {
    const { project } = this
    const names = users?.flatMap((user) =>
      ts.isImportDeclaration(user) ? [] : codeIn(user).filter(isVariableName),
    )
    const used = names && new Set(names.map((node) => importOf(project, node)))
    return statements.flatMap((statement) => {
      if (ts.isExportDeclaration(statement))
        return statement.isTypeOnly ? [] : (project.targetOf(statement) ?? [])
      if (!ts.isImportDeclaration(statement)) return []
      return !statement.importClause || (used?.has(statement) ?? true)
        ? (project.targetOf(statement) ?? [])
        : []
    })
  }

  private follow(file: string): void {
    const { device, faults } = this.splitOf(file)
    this.faults.push(...faults)
    for (const target of this.importsOf(device, device)) {
      if (isGameCode(this.project.sources, target) && !isData(target) && !isAssetMaker(target))
        this.included.add(target)
    }
    for (const statement of device) {
      if (ts.isExportDeclaration(statement)) continue
      for (const reference of referencesIn(this.project, statement)) this.use(reference, faults.length > 0)
    }
  }

  private use({ node, declaration }: Reference, isReported: boolean): void {
    const { project } = this
    const file = fileOf(declaration)
    const isBuildTime = isData(file) || isAssetMaker(file)
    if (isBuildTime && isAccess(node.parent) && project.checker.getConstantValue(node.parent) !== undefined)
      return
    const split = isBuildTime ? undefined : this.splitOf(file)
    const statement = statementOf(declaration)!
    if (!isData(file) && !split?.device.includes(statement) && !split?.assets.includes(statement)) {
      const message = `${node.getText()} exists only during the build; use it in a top-level const, or in a file of a data folder`
      if (!isReported) this.faults.push(project.faultAt(node, message))
      return
    }
    this.included.add(file)
    const results = this.results.get(file) ?? []
    if (split?.device.includes(statement) || results.some((result) => result.declaration === declaration))
      return
    const exportedAs = split ? undefined : this.exportName(declaration)
    this.results.set(file, [...results, { declaration, exportedAs, use: node }])
  }

  private exportName(declaration: ts.Declaration): string {
    if (ts.isExportSpecifier(declaration)) return declaration.name.text
    return [...this.project.exportsOf(fileOf(declaration))].find(
      ([, symbol]) => symbol.valueDeclaration === declaration,
    )![0]
  }
}
