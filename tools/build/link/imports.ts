// Takes out imports and exports, and points each name at its declaration.
import ts from "typescript"
import { isVariableName } from "../read/project"
import { constant, factory, name } from "../syntax/make"
import { hasModifier, Syntax } from "../syntax/nodes"
import type { Context, TypedRewrite } from "./context"
import { referenceAt } from "./references"
import { spellOutShorthand } from "./shorthand"

export function resolveNames({ project, names }: Context): TypedRewrite {
  const nameOf = (node: ts.Node): string | undefined => {
    const binding = isVariableName(node) ? project.localSymbolOf(node)?.declarations?.[0] : undefined
    const reference = referenceAt(project, node)
    return (binding && names.ofImport(binding)) ?? (reference && names.of(reference.declaration))
  }
  return (node, { visit, descend }) => {
    if (node.parent && ts.isSourceFile(node.parent)) {
      if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return []
      if (ts.isExportAssignment(node))
        return project.declarationOf(node.expression) && ts.isIdentifier(node.expression)
          ? []
          : constant(names.of(node), visit(node.expression))
      if (hasModifier(node, Syntax.ExportKeyword))
        return withoutExport(descend(node), () => name(names.of(node as ts.FunctionDeclaration)))
    }
    const spelt = spellOutShorthand(node, visit)
    if (spelt) return spelt
    const text = nameOf(node)
    return text ? ts.setTextRange(name(text), node) : undefined
  }
}

/** A default export may have no name of its own. */
function withoutExport(node: ts.Node, nameless: () => ts.Identifier): ts.Node {
  if (!ts.canHaveModifiers(node)) return node
  const kept = ts
    .getModifiers(node)!
    .filter(({ kind }) => kind !== Syntax.ExportKeyword && kind !== Syntax.DefaultKeyword)
  if (ts.isFunctionDeclaration(node) && !node.name)
    return factory.updateFunctionDeclaration(
      node,
      kept,
      undefined,
      nameless(),
      undefined,
      node.parameters,
      undefined,
      node.body,
    )
  if (ts.isClassDeclaration(node) && !node.name)
    return factory.updateClassDeclaration(
      node,
      kept,
      nameless(),
      undefined,
      node.heritageClauses,
      node.members,
    )
  return factory.replaceModifiers(node, kept)
}
