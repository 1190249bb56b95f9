import ts from "typescript"
import { assign, factory } from "../syntax/make"
import type { Walk } from "../syntax/transform"

/** In `{ x }` the one name is both a key and a variable, and only the variable is to be renamed. */
export function spellOutShorthand(node: ts.Node, visit: Walk["visit"]): ts.Node | undefined {
  if (ts.isShorthandPropertyAssignment(node)) {
    const fallback = node.objectAssignmentInitializer
    const value = visit(node.name)
    return factory.createPropertyAssignment(node.name.text, fallback ? assign(value, visit(fallback)) : value)
  }
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent)) return undefined
  if (node.propertyName || node.dotDotDotToken) return undefined
  return factory.createBindingElement(
    undefined,
    node.name.getText(),
    visit(node.name),
    node.initializer && visit(node.initializer),
  )
}
