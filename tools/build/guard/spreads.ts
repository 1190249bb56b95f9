// The VM spreads only an array into a list, and copies an object's hidden fields along with the rest.
import ts from "typescript"
import type { Value } from "../analyse/model"
import { Kind, may } from "../analyse/values"
import { array, factory } from "../syntax/make"
import { rewrite } from "../syntax/transform"
import { MARK } from "../syntax/unit"
import type { Guard } from "./facts"

function isPlainObject(value: Value): boolean {
  const isPlain = value.sites.every(
    (site) =>
      site.kind === "object" && ![...site.fields.keys()].some((key) => key.startsWith(MARK) && site.has(key)),
  )
  return isPlain && !may(value, Kind.String | Kind.Buffer)
}

export const guardSpreads: Guard = (tree, { unit, of }) =>
  rewrite(tree, (node) => {
    if (ts.isSpreadElement(node) && may(of(node.expression), Kind.String | Kind.Buffer))
      return factory.createSpreadElement(unit.callHelper("access.itemsOf", node.expression))
    if (ts.isSpreadAssignment(node) && !isPlainObject(of(node.expression)))
      return factory.createSpreadAssignment(unit.callHelper("access.rest", node.expression, array()))
    return undefined
  })
