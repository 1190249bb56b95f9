// An object literal's methods become fields that hold functions, and its accessors hidden ones.
import ts from "typescript"
import { factory, functionExpression, literal } from "../syntax/make"
import { rewrite } from "../syntax/transform"
import { getterName, type Pass, setterName, type Unit } from "../syntax/unit"

/** A key's text, unless it is computed. */
export function keyText(key: ts.PropertyName): string | undefined {
  const node = ts.isComputedPropertyName(key) ? key.expression : key
  if (ts.isNumericLiteral(node)) return String(Number(node.text))
  return ts.isStringLiteralLike(node) || (node === key && ts.isIdentifier(node)) ? node.text : undefined
}

export function accessorName(accessor: ts.AccessorDeclaration, unit: Unit): string {
  const key = keyText(accessor.name)!
  unit.accessors.add(key)
  return ts.isGetAccessor(accessor) ? getterName(key) : setterName(key)
}

export const lowerObjectLiterals: Pass = ({ tree }, unit) =>
  rewrite(tree, (node) => {
    if (!ts.isObjectLiteralExpression(node)) return undefined
    const fields = node.properties.flatMap((field): ts.ObjectLiteralElementLike[] => {
      if (!field.name) return [field]
      const text = keyText(field.name)
      const key =
        text === undefined || ts.isIdentifier(field.name) ? field.name : factory.createStringLiteral(text)
      if (ts.isPropertyAssignment(field))
        return [factory.updatePropertyAssignment(field, key, field.initializer)]
      if (!ts.isMethodDeclaration(field) && !ts.isAccessor(field)) return [field]
      const value = ts.setTextRange(
        functionExpression(
          field.parameters,
          field.body!,
          unit.fresh(ts.isIdentifier(key) ? key.text : "method"),
        ),
        field,
      )
      if (ts.isMethodDeclaration(field)) return [factory.createPropertyAssignment(key, value)]
      // The plain field gives the key its place among the others.
      const hidden = factory.createStringLiteral(accessorName(field, unit))
      return [
        factory.createPropertyAssignment(key, literal(undefined)),
        factory.createPropertyAssignment(hidden, value),
      ]
    })
    return factory.updateObjectLiteralExpression(node, fields)
  })
