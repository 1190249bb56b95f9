// TypeScript's own errors, and imports that lead nowhere.
import ts from "typescript"
import type { Fault } from "../build-error"
import type { Linked } from "../link/modules"
import { DEVICE_SCOPE, type Project } from "../read/project"
import { ENTRY_POINTS, noSuchModule } from "../read/resolve"

/** These are advice, or fail on only one board, or are said better here. */
const IGNORED = [
  // A comparison that is always false, as a panel's constants make some.
  2367, 2678,
  // A type that is `any` for want of an annotation.
  7005, 7006, 7008, 7010, 7011, 7018, 7019, 7022, 7023, 7031, 7034, 7053,
  // A module that is missing.
  2307,
  // Syntax that is newer than the target.
  2737, 18028,
]
const NO_SUCH_EXPORT = [2305, 2724]
const NEEDS_OTHER_TYPES = [2580, 2582, 2583, 2584, 2591]

export function syntaxFaults(project: Project): Fault[] {
  return project.program
    .getSourceFiles()
    .filter((tree) => project.isGameCode(tree) || project.sources.has(tree.fileName))
    .flatMap((tree) => project.program.getSyntacticDiagnostics(tree))
    .map(({ file, start, messageText }) => ({
      ...project.placeAt(file, start),
      message: ts.flattenDiagnosticMessageText(messageText, "\n"),
    }))
}

export function typeFaults({ project, splitOf }: Linked, file: string): Fault[] {
  const tree = project.tree(file)
  const checked = [...splitOf(file).device, ...tree.statements.filter(ts.isImportDeclaration)]
  const faults: Fault[] = project.program
    .getSemanticDiagnostics(tree)
    .flatMap(({ code, start = 0, length = 0, messageText }) => {
      const statement = checked.find(({ pos, end }) => pos <= start && start < end)
      if (!statement || IGNORED.includes(code)) return []
      const word = tree.text.slice(start, start + length)
      let message = ts.flattenDiagnosticMessageText(messageText, "\n")
      if (NO_SUCH_EXPORT.includes(code))
        message = noSuchExport(project, statement as ts.ImportDeclaration, word) ?? message
      if (NEEDS_OTHER_TYPES.includes(code)) message = `the device has no ${word}; do without it`
      return { ...project.placeAt(tree, start), message }
    })
  for (const statement of tree.statements) {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) continue
    const specifier = statement.moduleSpecifier as ts.StringLiteral | undefined
    const isPackage =
      specifier?.text.startsWith(DEVICE_SCOPE) && project.checker.getSymbolAtLocation(specifier)
    if (specifier && !isPackage && !project.targetOf(statement))
      faults.push(project.faultAt(specifier, noSuchModule(specifier.text)))
  }
  return faults
}

function noSuchExport(
  project: Project,
  { moduleSpecifier }: ts.ImportDeclaration,
  name: string,
): string | undefined {
  const home = [...ENTRY_POINTS].find(([, file]) => project.exportsOf(file).has(name))?.[0]
  return home && `${moduleSpecifier.getText()} has no ${name}; import it from "${home}"`
}
