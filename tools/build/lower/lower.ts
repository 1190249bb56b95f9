// Everyday syntax that DeviceScript lacks. Some has a plain equivalent; the rest is refused here, because the
// compiler would fail on it without saying why.
import type TS from "typescript"
import { BuildError, type Fault } from "../build-error"
import type { SourceFile } from "../compile/compile"
import { applyEdits, type Edit, faultAt, insert, nodesIn, parse, typescript } from "../syntax"

/** The VM's call opcodes take no more. */
export const MAX_ARGUMENTS = 8

function refusal(node: TS.Node): string | undefined {
  const ts = typescript()
  const { SyntaxKind: Kind } = ts
  if (ts.isAccessor(node)) return "the device has no getters or setters; use a method or a field"
  if (ts.isDoStatement(node)) return "the device has no do…while; use while (true) with a break"
  if (ts.isRegularExpressionLiteral(node))
    return "the device has no regular expressions; use them in a data file"
  if (ts.isYieldExpression(node)) return "the device has no generators; keep the step reached in a variable"
  if (ts.isClassStaticBlockDeclaration(node) || (ts.isPropertyDeclaration(node) && isStaticWithValue(node)))
    return "the device has no static initialisers; use a top-level variable"
  if (node.kind === Kind.EqualsEqualsToken && !comparesWithNull(node)) return "the device has no ==; use ==="
  if (node.kind === Kind.ExclamationEqualsToken && !comparesWithNull(node))
    return "the device has no !=; use !=="
  const count = ts.isCallExpression(node) || ts.isNewExpression(node) ? (node.arguments?.length ?? 0) : 0
  if (count > MAX_ARGUMENTS)
    return `a call on the device takes ${MAX_ARGUMENTS} arguments, and this has ${count}; spread an array of them: f(...values)`
  return undefined
}

function isStaticWithValue(field: TS.PropertyDeclaration): boolean {
  const ts = typescript()
  return !!field.initializer && (ts.getCombinedModifierFlags(field) & ts.ModifierFlags.Static) !== 0
}

function comparesWithNull(operator: TS.Node): boolean {
  const { left, right } = operator.parent as TS.BinaryExpression
  return [left, right].some((side) => ["null", "undefined"].includes(side.getText()))
}

function rewrite(node: TS.Node): Edit[] {
  const ts = typescript()
  if (ts.isShorthandPropertyAssignment(node) && !isAssignedTo(node.parent))
    return [insert(node.end, `: ${node.name.text}`)]
  if (!ts.isMethodDeclaration(node) || !ts.isObjectLiteralExpression(node.parent)) return []
  const keyword = node.modifiers?.length ? "async function" : "function"
  return [{ start: node.getStart(), end: node.name.end, text: `${node.name.getText()}: ${keyword}` }]
}

function isAssignedTo(object: TS.Node): boolean {
  return typescript().isBinaryExpression(object.parent) && object.parent.left === object
}

/** Spells out `{ step }` and `{ step() {} }`, and throws for what has no equivalent. */
export function lower(file: string, source: SourceFile): SourceFile {
  const nodes = nodesIn(parse(file, source))
  const faults = nodes.flatMap((node): Fault[] => {
    const message = refusal(node)
    return message ? [faultAt(node, message)] : []
  })
  if (faults.length) throw new BuildError(...faults)
  return { ...source, text: applyEdits(source.text, nodes.flatMap(rewrite)) }
}
