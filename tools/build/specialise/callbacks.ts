// Picks the quicker form of an array's method, where its callback leaves the array alone. See src/runtime/scans.ts.
import ts from "typescript"
import { Changes } from "../analyse/changes"
import { areFullOfObjects } from "../analyse/gaps"
import type { Site } from "../analyse/model"
import { isOnlyArrays, mayBeDouble } from "../analyse/values"
import type { Facts } from "../guard/facts"
import { mayHoldUndefined } from "../guard/holes"
import { literal } from "../syntax/make"
import { bare, isAccess, isFunction, memberName, nodesIn } from "../syntax/nodes"
import type { Walk } from "../syntax/transform"

export function quickerMethod(node: ts.Node, facts: Facts, { visit }: Walk): ts.Node | undefined {
  if (!ts.isCallExpression(node) || node.arguments.length !== 1) return undefined
  const { unit, analysis, of } = facts
  const [callee, callback] = [bare(node.expression), node.arguments[0]]
  if (!isAccess(callee) || ts.isSpreadElement(callback)) return undefined
  const method = memberName(callee)
  const [arrays, functions] = [of(callee.expression), of(callback)]
  if (!unit.helpers.has(`scans.${method}`) || !isOnlyArrays(arrays) || mayHoldUndefined(arrays.sites))
    return undefined
  if (functions.kinds || !functions.sites.every(({ code }) => code)) return undefined
  if (method !== "forEach" && functions.sites.some((site) => mayReturnDouble(site, facts))) return undefined
  const changes = new Changes(
    analysis,
    functions.sites.map(({ code }) => code!.node),
  )
  if (changes.mayChange(arrays.sites)) return undefined
  const isFull = literal(areFullOfObjects(arrays.sites, analysis))
  return unit.callHelper(`scans.${method}`, visit(callee.expression), visit(callback), isFull)
}

/** The VM would take such a result for false. */
function mayReturnDouble({ code }: Site, { of }: Facts): boolean {
  const { body } = code!.node as ts.FunctionLikeDeclaration
  if (!body) return true
  if (!ts.isBlock(body)) return mayBeDouble(of(body))
  return nodesIn(body, isFunction)
    .filter(ts.isReturnStatement)
    .some(({ expression }) => expression && mayBeDouble(of(expression)))
}
