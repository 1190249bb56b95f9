// The console's modules that no code names, and that join an image only if one of its games needs them.
import ts from "typescript"
import { SYMBOLS } from "../../../src/engine/formats"
import type { Project } from "../read/project"
import { isGameCode } from "../read/resolve"
import { isAccess, memberName, nodesIn } from "../syntax/nodes"

const ACCENTS_FILE = "src/shell/accents.ts"

/** A character that only the table of accents can show, or an escape for one in JSON or XML. */
const UNUSUAL = new RegExp(`[^\\t\\n\\r -~${SYMBOLS}]|\\\\u|&#`)

export function extraModules(project: Project): string[] {
  return mayHaveAccents(project) ? [ACCENTS_FILE] : []
}

/** Whether the games have such a character in a string or a data file, or make characters from numbers. */
function mayHaveAccents(project: Project): boolean {
  const givesAccents = (node: ts.Node): boolean => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) return UNUSUAL.test(node.text)
    if (ts.isIdentifier(node)) return ["fromCharCode", "fromCodePoint"].includes(node.text)
    return (
      isAccess(node) &&
      memberName(node) === "toString" &&
      !(project.checker.getTypeAtLocation(node.expression).flags & ts.TypeFlags.NumberLike)
    )
  }
  return [...project.sources].some(([file, { text }]) => {
    if (!isGameCode(project.sources, file)) return false
    if (!file.endsWith(".ts")) return UNUSUAL.test(text)
    return !!project.tree(file) && nodesIn(project.tree(file)).some(givesAccents)
  })
}
