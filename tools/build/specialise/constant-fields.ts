// A field that only ever holds one whole number, such as a setting or a bullet's radius, is replaced by that number. A
// small method gets a version for the callers to which more of its fields are constant.
import ts from "typescript"
import type { Analysis } from "../analyse/analysis"
import { reachedFrom } from "../analyse/changes"
import { NOTHING, type Value } from "../analyse/model"
import { isOnly, Kind } from "../analyse/values"
import { functionDeclaration, literal } from "../syntax/make"
import { bare, nodesIn, Syntax, targetOf } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { MARK } from "../syntax/unit"

type Constants = Map<ts.Node, number>

export class ConstantFields {
  /** For every caller. */
  readonly everywhere: Constants
  /** By call, the name of the version that it runs. */
  readonly versionAt = new Map<ts.Node, string>()
  private versions = new Map<ts.Node, Map<string, ts.FunctionDeclaration>>()
  private excluded = new Set<ts.Node>()

  constructor(private analysis: Analysis) {
    const nodes = analysis.unit.modules.flatMap(({ tree }) => nodesIn(tree))
    // While a constructor runs, a field may not be set yet.
    for (const code of reachedFrom(analysis, nodes.filter(ts.isConstructorDeclaration)))
      for (const node of nodesIn(code)) this.excluded.add(node)
    for (const node of nodes) {
      const place =
        ts.isDeleteExpression(node) || ts.isCallExpression(node) ? bare(node.expression) : targetOf(node)
      if (place) this.excluded.add(place)
    }
    this.everywhere = this.constantsIn(nodes, analysis.facts)
    for (const [call, { facts }] of analysis.callContexts) {
      const [method, other] = analysis.callees.get(call) ?? []
      if (facts && !other && ts.isFunctionDeclaration(method)) this.addVersion(call, method, facts)
    }
  }

  versionsOf(method: ts.Node): ts.FunctionDeclaration[] {
    return [...(this.versions.get(method)?.values() ?? [])]
  }

  private constantsIn(nodes: ts.Node[], facts: Map<ts.Node, Value>): Constants {
    const constants: Constants = new Map()
    for (const node of nodes.filter(ts.isPropertyAccessExpression)) {
      const [value, object] = [node, node.expression].map((part) => facts.get(part) ?? NOTHING)
      if (!isOnly(value, Kind.Whole) || value.low !== value.high || value.isCounted) continue
      const isPlain = ts.isIdentifier(node.expression) || node.expression.kind === Syntax.ThisKeyword
      const isSet =
        !object.kinds &&
        object.sites.every((site) => site.kind === "object" && site.sureKeys.has(node.name.text))
      if (isPlain && isSet && !this.excluded.has(node) && !this.analysis.callees.has(node))
        constants.set(node, value.low)
    }
    return constants
  }

  private addVersion(call: ts.Node, method: ts.FunctionDeclaration, facts: Map<ts.Node, Value>): void {
    const nodes = nodesIn(method)
    const constants = this.constantsIn(nodes, facts)
    if ([...constants.keys()].every((node) => this.everywhere.has(node))) return
    const key = nodes.map((node) => constants.get(node)).join()
    const known = this.versions.get(method) ?? new Map<string, ts.FunctionDeclaration>()
    this.versions.set(method, known)
    if (!known.has(key)) {
      const body = transform(method.body!, (node) =>
        constants.has(node) ? literal(constants.get(node)) : undefined,
      )
      const title = `${method.name!.text}${MARK}version${known.size}`
      known.set(key, ts.setTextRange(functionDeclaration(title, method.parameters, body), method))
    }
    this.versionAt.set(call, known.get(key)!.name!.text)
  }
}
