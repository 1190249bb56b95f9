// A method call that can reach only one function calls a copy of it, which takes `this` as its first argument. That
// saves looking the method up, and lets the optimiser inline it.
import ts from "typescript"
import { functionUsesThis } from "../analyse/analysis"
import { MAX_ARGUMENTS } from "../analyse/methods"
import { NOTHING, type Site, type Value } from "../analyse/model"
import { isNothing, joinAll, may, NULLISH } from "../analyse/values"
import type { Guard } from "../guard/facts"
import { usesThis } from "../lower/this"
import { call, element, factory, functionDeclaration, name, parameter, sequence } from "../syntax/make"
import {
  bare,
  dottedName,
  hasEffects,
  isAccess,
  isAssignment,
  isFunction,
  memberName,
  nodesIn,
  Syntax,
  targetOf,
} from "../syntax/nodes"
import { historyOf, rewrite, transform } from "../syntax/transform"
import { Dialect, MARK } from "../syntax/unit"
import type { ConstantFields } from "./constant-fields"

const copyName = (method: string): string => `${method}${MARK}direct`

/** What reading the member gives, or nothing if it may be absent. */
function memberOf({ chain, kind }: Site, key: string): Value {
  const holders = chain.slice(0, chain.findIndex(({ sureKeys }) => sureKeys.has(key)) + 1)
  if (kind === "array" || !holders.length) return NOTHING
  return joinAll(holders.flatMap(({ fields, items }) => [fields.get(key)?.value ?? NOTHING, items.value]))
}

function onlyTarget(receiver: Value, key: string): Site | undefined {
  const members = receiver.sites.map((site) => memberOf(site, key))
  const { kinds, sites } = joinAll(members)
  const isOne = !may(receiver, ~NULLISH) && !members.some(isNothing) && !kinds && sites.length === 1
  return isOne && !receiver.sites.some((site) => site.hasGetter(key)) ? sites[0] : undefined
}

const isInert = (node: ts.Node): boolean =>
  !nodesIn(node).some(
    (part) =>
      ts.isDeleteExpression(part) ||
      targetOf(part) ||
      (ts.isCallOrNewExpression(part) && !dottedName(part.expression)?.startsWith("Math.")),
  )

/** Whether the first thing that it does is to change a field of `this`, which throws if there is no object. */
function startsWithStore({ body }: ts.FunctionDeclaration): boolean {
  const [first] = body!.statements
  const store = first && ts.isExpressionStatement(first) ? first.expression : undefined
  const target = store && targetOf(store)
  if (!target || !ts.isPropertyAccessExpression(target) || target.expression.kind !== Syntax.ThisKeyword)
    return false
  return !isAssignment(store) || isInert(store.right)
}

export const callDirectly =
  ({ versionAt }: ConstantFields): Guard =>
  (tree, { unit, analysis, of }) =>
    rewrite(tree, (node) => {
      if (!ts.isCallExpression(node) || node.arguments.length >= MAX_ARGUMENTS) return undefined
      const callee = bare(node.expression)
      const key = isAccess(callee) ? memberName(callee) : undefined
      if (!isAccess(callee) || key === undefined) return undefined
      const receiver = of(callee.expression)
      const target = onlyTarget(receiver, key)
      const code = target?.code
      if (code?.module.dialect !== Dialect.Exact || !ts.isFunctionDeclaration(code.node)) return undefined
      if (analysis.functions.get(code.node.name!.text) !== target) return undefined
      const title =
        historyOf(node)
          .map((call) => versionAt.get(call))
          .find(Boolean) ?? code.node.name!.text

      const callOn = (object: ts.Expression): ts.Expression =>
        functionUsesThis(target!)
          ? call(name(copyName(title)), object, ...node.arguments)
          : sequence(object, call(name(title), ...node.arguments))
      const needsNoTest =
        !may(receiver, NULLISH) || (startsWithStore(code.node) && node.arguments.every(isInert))
      if (needsNoTest) return callOn(callee.expression)
      // The read throws, as the call would have. Its key is a template, which does not keep the method in the image.
      const fail = (object: ts.Expression): ts.Expression =>
        element(object, factory.createNoSubstitutionTemplateLiteral(key))
      return unit.once(
        callee.expression,
        (object) => sequence(factory.createLogicalOr(object, fail(object)), callOn(object)),
        node.arguments.some(hasEffects),
      )
    })

/** Gives every method its copy. Those that nothing calls are dropped later. */
export const copyMethods: Guard = (tree, { unit }) =>
  factory.updateSourceFile(
    tree,
    tree.statements.flatMap((node) => {
      if (!ts.isFunctionDeclaration(node) || !usesThis(node)) return [node]
      const self = unit.fresh("self")
      const body = transform(node.body!, (part) =>
        part.kind === Syntax.ThisKeyword ? name(self) : isFunction(part) ? part : undefined,
      )
      const parameters = [parameter(self), ...node.parameters.slice(1)]
      return [node, ts.setTextRange(functionDeclaration(copyName(node.name!.text), parameters, body), node)]
    }),
  )
