// What a piece of code can change, through every function that it can call.
import ts from "typescript"
import { type Access, bare, isAccess, memberName, nodesIn, targetOf } from "../syntax/nodes"
import type { Analysis } from "./analysis"
import type { Site } from "./model"

/** The VM's own methods that change an array. The runtime library makes the rest from these. */
const CHANGING_METHODS = ["push", "pushRange", "insert"]

/** The code itself, and every function that it can call. */
export function reachedFrom({ callees }: Analysis, code: ts.Node[]): Set<ts.Node> {
  const reached = new Set(code)
  for (const root of reached)
    for (const node of nodesIn(root)) for (const callee of callees.get(node) ?? []) reached.add(callee)
  return reached
}

export class Changes {
  readonly variables = new Set<string>()
  /** The arrays whose items or length may change, and the objects that are written under computed keys. */
  readonly sites = new Set<Site>()
  readonly fields = new Set<string>()

  /** It takes no notice of the stores that are `harmless`. */
  constructor(
    private analysis: Analysis,
    code: ts.Node[],
    harmless: (target: ts.Expression) => boolean = () => false,
  ) {
    for (const root of reachedFrom(analysis, code)) {
      for (const node of nodesIn(root)) {
        const target = ts.isDeleteExpression(node) ? bare(node.expression) : targetOf(node)
        if (target && !(code.includes(root) && harmless(target))) this.noteStore(target)
        else if (ts.isVariableDeclaration(node)) this.variables.add((node.name as ts.Identifier).text)
        const callee = ts.isCallExpression(node) && bare(node.expression)
        if (callee && isAccess(callee) && CHANGING_METHODS.includes(memberName(callee)!))
          this.noteSites(callee)
      }
    }
  }

  /** Whether `object.key` may change, or with no key the object's items. */
  mayChange(objects: readonly Site[], key?: string): boolean {
    const holders = objects.flatMap(({ chain }) => chain)
    return holders.some((site) => this.sites.has(site)) || (key !== undefined && this.fields.has(key))
  }

  private noteStore(target: ts.Expression): void {
    if (!isAccess(target)) return void this.variables.add((target as ts.Identifier).text)
    const key = memberName(target)
    if (key === undefined || key === "length" || +key >= 0) this.noteSites(target)
    else this.fields.add(key)
  }

  private noteSites({ expression }: Access): void {
    for (const site of this.analysis.facts.get(expression)?.sites ?? []) this.sites.add(site)
  }
}
