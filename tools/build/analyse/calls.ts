// What a call or a `new` can run, and give.
import ts from "typescript"
import { bare, dottedName, isAccess, memberName, Syntax } from "../syntax/nodes"
import { MARK } from "../syntax/unit"
import type { Arguments, Frame } from "./analysis"
import { numeric } from "./arithmetic"
import { KNOWN_MATHS, mathResult } from "./maths"
import { callAll, escape, itemsOf, readMember, readOfSite } from "./members"
import { methodHelper, type Owner } from "./methods"
import { callArrayNative, callBufferNative, callNative, callStringNative } from "./natives"
import { NOTHING, type Value } from "./model"
import { isNothing, join, joinAll, Kind, may, NUMBER, ofSite, STRING } from "./values"

type Evaluate = (node: ts.Expression) => Value

function argumentsOf(frame: Frame, nodes: readonly ts.Expression[], evaluate: Evaluate): Arguments {
  const all = nodes.map((node) =>
    ts.isSpreadElement(node) ? itemsOf(frame, evaluate(node.expression)) : evaluate(node),
  )
  const spread = nodes.findIndex(ts.isSpreadElement)
  return spread < 0 ? { values: all } : { values: all.slice(0, spread), more: joinAll(all.slice(spread)) }
}

export function evaluateCall(
  frame: Frame,
  node: ts.CallExpression | ts.NewExpression,
  evaluate: Evaluate,
): Value {
  const { analysis, activation } = frame
  const callee = bare(node.expression)
  const args = argumentsOf(frame, node.arguments ?? [], evaluate)
  const title = dottedName(callee)
  if (title && !title.split(".")[0].includes(MARK)) return callNative(frame, title, args, node)
  // What it calls is only there for objects, and changes nothing.
  if (
    title === analysis.unit.helpers.get("inspect.inspect") ||
    title === analysis.unit.helpers.get("inspect.inspectAll")
  )
    return STRING
  const known = title && !args.more && KNOWN_MATHS.find((key) => analysis.unit.helpers.get(key) === title)
  if (known && args.values.length) {
    callAll(frame, evaluate(callee), NOTHING, args, node)
    return mathResult(known, args.values.map(numeric))
  }
  if (callee.kind === Syntax.SuperKeyword) {
    const base = analysis.baseOf(frame.callee!)
    if (base) analysis.invoke(base, analysis.heap.read(activation!.receiver), args, frame, node)
    return NOTHING
  }
  if (ts.isNewExpression(node)) return construct(frame, evaluate(callee), args, node)
  if (!isAccess(callee)) return callAll(frame, evaluate(callee), NOTHING, args, node)

  const object = evaluate(callee.expression)
  const method = memberName(callee)
  if (method === undefined) {
    const functions = readMember(
      frame,
      object,
      evaluate((callee as ts.ElementAccessExpression).argumentExpression),
      callee,
    )
    return callAll(frame, functions, NOTHING, args, node)
  }
  return callMethod(frame, object, method, args, node)
}

function callMethod(
  frame: Frame,
  object: Value,
  method: string,
  args: Arguments,
  node: ts.CallExpression,
): Value {
  const { analysis, module } = frame
  const viaHelper = (owner: Owner, receiver: Value): Value | undefined => {
    const key = methodHelper(
      analysis.unit,
      module.dialect,
      owner,
      method,
      args.more ? Infinity : args.values.length,
    )
    return key
      ? analysis.invoke(
          analysis.helper(key),
          NOTHING,
          { ...args, values: [receiver, ...args.values] },
          frame,
          node,
        )
      : undefined
  }
  const results = object.sites.map((site) => {
    const receiver = ofSite(site)
    const stored = callAll(frame, readOfSite(frame, site, method, node), receiver, args, node)
    if (site.kind !== "array") return stored
    return (
      viaHelper("array", receiver) ??
      (isNothing(stored) ? callArrayNative(frame, site, method, args) : stored)
    )
  })
  if (may(object, Kind.String)) results.push(viaHelper("string", STRING) ?? callStringNative(method))
  if (may(object, NUMBER))
    results.push(viaHelper("number", { ...object, kinds: object.kinds & NUMBER, sites: [] }) ?? NOTHING)
  if (may(object, Kind.Buffer)) results.push(callBufferNative(method, node))
  if (may(object, Kind.Foreign)) results.push(escape(frame, args.values, node))
  return joinAll(results)
}

function construct(frame: Frame, classes: Value, args: Arguments, node: ts.NewExpression): Value {
  const { analysis, context } = frame
  let result = may(classes, Kind.Foreign) ? escape(frame, args.values, node) : NOTHING
  for (const type of classes.sites.filter(({ prototype }) => prototype)) {
    type.needsIdentity = true
    const key = `${(type.code!.node.name as ts.Identifier).text} ${frame.module.file} ${node.pos}`
    const site = analysis.siteAt(key, context, "object")
    if (!site.parent) for (const field of analysis.constructedKeys(type)) site.sureKeys.add(field)
    site.parent = type.prototype
    const returned = analysis.invoke(type, ofSite(site), args, frame, node)
    result = join(result, { ...NOTHING, sites: [site, ...returned.sites] })
  }
  return result
}
