// The code that running some code can lead to, as far as names show it.
import ts from "typescript"
import { fileOf, type Project } from "../read/project"
import { bare, codeIn, isAccess, isFunction } from "../syntax/nodes"
import type { Linked } from "./modules"

/** It follows game code alone, and no function that is passed in a parameter or kept in a variable. */
export class Reach {
  private project: Project
  private classes: ts.ClassDeclaration[]

  constructor(linked: Linked) {
    this.project = linked.project
    this.classes = linked.code.flatMap((file) => linked.splitOf(file).device.filter(ts.isClassDeclaration))
  }

  /** Every node of `roots`, and of the functions that they name, and so on. */
  from(roots: ts.Node[]): ts.Node[] {
    const reached = new Set(roots)
    const nodes: ts.Node[] = []
    for (const root of reached) {
      for (const node of codeIn(root)) {
        nodes.push(node)
        for (const code of this.codeNamedBy(node)) reached.add(code)
      }
    }
    return nodes
  }

  private codeNamedBy(node: ts.Node): ts.Node[] {
    if (!ts.isIdentifier(node) && !ts.isPrivateIdentifier(node) && !ts.isElementAccessExpression(node))
      return []
    const symbol = this.project.localSymbolOf(node)
    const declarations = (symbol && this.project.resolve(symbol).declarations) ?? []
    return declarations
      .filter(
        (declaration) =>
          this.project.sources.has(fileOf(declaration)) && this.project.isGameCode(declaration),
      )
      .flatMap((declaration) => [declaration, ...this.overridesOf(declaration)])
      .flatMap((declaration) => this.codeOf(declaration, node))
  }

  private codeOf(declaration: ts.Node, use: ts.Node): ts.Node[] {
    if (isFunction(declaration)) return [declaration]
    if (ts.isShorthandPropertyAssignment(declaration)) return [declaration.name]
    if (ts.isClassDeclaration(declaration)) {
      const isMade = ts.isNewExpression(use.parent) || ts.isExpressionWithTypeArguments(use.parent)
      const parts = declaration.members.filter(
        (part) =>
          ts.isConstructorDeclaration(part) || (ts.isPropertyDeclaration(part) && !holdsFunction(part)),
      )
      return isMade ? [...(declaration.heritageClauses ?? []), ...parts] : []
    }
    return holdsFunction(declaration) ? [declaration.initializer!] : []
  }

  private overridesOf(member: ts.Declaration): ts.ClassElement[] {
    if (!ts.isClassElement(member) && !ts.isTypeElement(member)) return []
    return this.classes
      .filter((candidate) => this.inherits(candidate, member.parent))
      .flatMap(({ members }) => members.filter(({ name }) => name?.getText() === member.name?.getText()))
  }

  private inherits(type: ts.Node, ancestor: ts.Node): boolean {
    const clauses =
      (ts.isClassLike(type) || ts.isInterfaceDeclaration(type) ? type.heritageClauses : undefined) ?? []
    return clauses
      .flatMap(({ types }) => types)
      .flatMap((base) => this.project.checker.getTypeAtLocation(base).getSymbol()?.declarations ?? [])
      .some((base) => base === ancestor || (base !== type && this.inherits(base, ancestor)))
  }
}

/** A variable or a field that is set to a function, or to another name for one. */
function holdsFunction(node: ts.Node): node is ts.VariableDeclaration {
  const isHolder =
    ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node)
  const value = isHolder && node.initializer && bare(node.initializer)
  return (
    !!value &&
    (isFunction(value) || (ts.isPropertyAssignment(node) && (ts.isIdentifier(value) || isAccess(value))))
  )
}
