// Which top-level declaration a name means, through imports, re-exports and namespaces.
import ts from "typescript"
import { fileOf, isTopLevel, isVariableName, type Project } from "../read/project"
import { isAssetMaker, isData } from "../read/resolve"
import { bare, codeIn, isAccess } from "../syntax/nodes"

export interface Reference {
  /** A name, or a member of a namespace import. */
  node: ts.Expression
  declaration: ts.Declaration
  /** The import in the same file that it comes through. */
  through?: ts.ImportDeclaration
}

export function importOf(project: Project, node: ts.Node): ts.ImportDeclaration | undefined {
  return ts.findAncestor(project.localSymbolOf(node)?.declarations?.[0], ts.isImportDeclaration)
}

/** Whether it is one of our own modules, as a whole. */
export function isNamespace(project: Project, node: ts.Node): boolean {
  // This spares the checker the types of most members.
  const isCandidate = ts.isIdentifier(node) || (isAccess(node) && isNamespace(project, bare(node.expression)))
  const declaration = isCandidate && project.declarationOf(node)
  return (
    !!declaration &&
    ts.isSourceFile(declaration) &&
    project.sources.has(declaration.fileName) &&
    !isAssetMaker(declaration.fileName)
  )
}

/** A data file may pass on something of the packer's. It is then that file's result. */
function passedOnByData(project: Project, symbol: ts.Symbol | undefined): ts.Declaration | undefined {
  for (
    ;
    symbol && symbol.flags & ts.SymbolFlags.Alias;
    symbol = project.checker.getImmediateAliasedSymbol(symbol)
  ) {
    const [declaration] = symbol.declarations!
    if (ts.isExportSpecifier(declaration) && isData(fileOf(declaration))) return declaration
  }
  return undefined
}

export function referenceAt(project: Project, node: ts.Node): Reference | undefined {
  const isMember = isAccess(node) && isNamespace(project, bare(node.expression))
  if (!isMember && !isVariableName(node)) return undefined
  let root = node as ts.Expression
  while (isAccess(root)) root = bare(root.expression)
  const through = importOf(project, root)
  const found = project.declarationOf(node)
  const isOurs = found && project.sources.has(fileOf(found))
  const declaration =
    isOurs && !isAssetMaker(fileOf(found))
      ? found
      : (passedOnByData(project, project.localSymbolOf(node)) ?? found)
  if (!declaration || !(isOurs || declaration !== found)) return undefined
  return ts.isExportSpecifier(declaration) || isTopLevel(declaration)
    ? { node: node as ts.Expression, declaration, through }
    : undefined
}

export function referencesIn(project: Project, root: ts.Node): Reference[] {
  if (ts.isImportDeclaration(root) || (ts.isExportDeclaration(root) && root.moduleSpecifier)) return []
  return codeIn(root).flatMap((node) => referenceAt(project, node) ?? [])
}

/** Whether a node names one of these of the console's. */
export function isOurs(project: Project, node: ts.Node, names: string[]): boolean {
  const declaration = referenceAt(project, node)?.declaration
  return (
    !!declaration &&
    !project.isGameCode(declaration) &&
    names.includes(ts.getNameOfDeclaration(declaration)?.getText() ?? "")
  )
}
