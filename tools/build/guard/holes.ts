// Tells a function of the runtime library what an `undefined` in its array means. See src/runtime/holes.ts.
import ts from "typescript"
import { Holes } from "../../../src/runtime/holes"
import { holesParameterOf } from "../analyse/analysis"
import type { Site, Value } from "../analyse/model"
import { joinAll, Kind, may } from "../analyse/values"
import { factory, literal } from "../syntax/make"
import { dottedName } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import type { Guard } from "./facts"

export const mayHoldUndefined = (arrays: readonly Site[]): boolean =>
  may(joinAll(arrays.map((site) => site.items.value)), Kind.Undefined | Kind.Missing)

/** Nothing where every `undefined` is an item, unless a store has left a hole. */
function holesIn(arrays: Site[]): Holes | undefined {
  if (!mayHoldUndefined(arrays)) return arrays.length ? Holes.Only : undefined
  return arrays.some((site) => may(site.items.value, Kind.Hole)) ? Holes.Unknown : undefined
}

/** Whether a store by index must note that it leaves a hole. */
export function notesHoles(array: Value): boolean {
  return array.sites.some((site) => site.holesMatter && mayHoldUndefined([site]))
}

export const guardHoles: Guard = (tree, { analysis, of }) =>
  rewrite(tree, (node) => {
    if (!ts.isCallExpression(node) || !node.arguments.length || node.arguments.some(ts.isSpreadElement))
      return undefined
    const callee = analysis.functions.get(dottedName(node.expression) ?? "")
    const at = callee ? holesParameterOf(callee) : -1
    const holes =
      at < 0 ? undefined : holesIn(of(node.arguments[0]).sites.filter(({ kind }) => kind === "array"))
    if (holes === undefined) return undefined
    const args = Array.from({ length: at }, (_, index) => node.arguments[index] ?? literal(undefined))
    return factory.updateCallExpression(node, node.expression, undefined, [...args, literal(holes)])
  })
