// An enum's members become constants. Its object, with the names by number, is made only if something needs it.
import ts from "typescript"
import { fileOf } from "../read/project"
import { isData } from "../read/resolve"
import { constant, factory, literal, name } from "../syntax/make"
import { bare, codeIn, isAccess } from "../syntax/nodes"
import type { Context, TypedRewrite } from "./context"

export function lowerEnums({ project, linked, names }: Context): TypedRewrite {
  const { checker } = project
  const memberAt = (node: ts.Node): ts.EnumMember | undefined => {
    const declaration = isAccess(node) || ts.isIdentifier(node) ? project.declarationOf(node) : undefined
    if (!declaration || !ts.isEnumMember(declaration) || declaration.name === node) return undefined
    const owner = isAccess(node) ? project.declarationOf(bare(node.expression)) : declaration.parent
    const isNamePart = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node
    return owner && ts.isEnumDeclaration(owner) && !isNamePart ? declaration : undefined
  }
  const usedWhole = new Set(
    linked.code
      .flatMap((file) =>
        linked
          .splitOf(file)
          .device.filter(
            (statement) => !ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement),
          ),
      )
      .flatMap(codeIn)
      .flatMap((node) => {
        const declaration = ts.isIdentifier(node) ? project.declarationOf(node) : undefined
        if (!declaration || !ts.isEnumDeclaration(declaration) || declaration.name === node) return []
        const whole =
          ts.isPropertyAccessExpression(node.parent) && node.parent.name === node ? node.parent : node
        return memberAt(whole.parent) ? [] : declaration
      }),
  )
  const valueOf = (member: ts.EnumMember): ts.Expression => {
    const value = checker.getConstantValue(member)
    return value === undefined ? name(names.of(member)) : literal(value)
  }

  return (node, { visit }) => {
    const member = memberAt(node)
    if (member)
      return checker.getConstantValue(member) === undefined && isData(fileOf(member))
        ? undefined
        : valueOf(member)
    if (!ts.isEnumDeclaration(node)) return undefined
    const computed = node.members
      .filter((item) => checker.getConstantValue(item) === undefined)
      .map((item) => constant(names.of(item), visit(item.initializer!)))
    if (!usedWhole.has(node)) return computed
    const fields = node.members.flatMap((item) => {
      const key = factory.createStringLiteral((item.name as ts.Identifier).text)
      const forward = factory.createPropertyAssignment(key, valueOf(item))
      if (typeof checker.getConstantValue(item) === "string") return [forward]
      return [
        forward,
        factory.createPropertyAssignment(factory.createComputedPropertyName(valueOf(item)), key),
      ]
    })
    return [...computed, constant(visit(node.name).text, factory.createObjectLiteralExpression(fields))]
  }
}
