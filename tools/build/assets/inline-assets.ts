// A game's own file may make assets, as in `const HERO = sprite(...)`. Those constants are worked out during the
// build, with all that they depend on, and the device gets their results.
import ts from "typescript"
import type { Fault } from "../build-error"
import { isVariableName, type Project, statementOf } from "../read/project"
import { isAssetMaker } from "../read/resolve"
import { codeIn, declaredNames, hasEffects, hasModifier, isFunction, Syntax, targetOf } from "../syntax/nodes"

/** How a file's top-level statements divide. */
export interface Split {
  /** The constants whose results the device gets. */
  assets: ts.Statement[]
  /** What must run to make them. */
  buildTime: Set<ts.Statement>
  /** What the device runs. */
  device: ts.Statement[]
  faults: Fault[]
}

/** A use of something that the top level of the same file declares or imports. */
interface Use {
  node: ts.Identifier
  statement: ts.Statement
}

type Uses = Map<ts.Statement, Use[]>

const ASSETS_ENTRY_POINT = "src/api/assets.ts"
const PRIMITIVE_TYPES = ts.TypeFlags.NumberLike | ts.TypeFlags.StringLike | ts.TypeFlags.BooleanLike

export function splitAssets(project: Project, tree: ts.SourceFile): Split {
  const all = [...tree.statements]
  const makers = new Set<ts.Statement>(
    all.filter(ts.isImportDeclaration).filter((statement) => {
      const target = project.targetOf(statement)
      return target && (target === ASSETS_ENTRY_POINT || isAssetMaker(target))
    }),
  )
  if (!makers.size) return { assets: [], buildTime: new Set(), device: all, faults: [] }

  const uses = usesByStatement(project, tree)
  const made = new Set(makers)
  for (const maker of makers) {
    for (const [statement, used] of uses) {
      if (!canBeAsset(statement) || !used.some((use) => use.statement === maker)) continue
      made.add(statement)
      if (makesAssets(statement)) makers.add(statement)
    }
  }
  const assets = all.filter((statement) => made.has(statement) && !makers.has(statement))
  const changeable = changeableStatements(project, all)
  const buildTime = dependenciesOf(assets, all, uses, changeable)
  const device = deviceStatements(all, made, buildTime, uses, changeable)

  const misuses = device
    .flatMap((statement) => uses.get(statement)!)
    .filter((use) => makers.has(use.statement))
  const faults = misuses.map((use) => misuseFault(project, use, [...makers], uses))
  for (const { node, statement } of reachedFrom(assets, uses).flatMap((user) => uses.get(user)!)) {
    if (targetOf(node.parent) !== node || !device.includes(statement) || !made.has(statementOf(node)!))
      continue
    faults.push(
      project.faultAt(
        node,
        `an asset is made during the build, so it cannot change ${node.text} on the board`,
      ),
    )
  }
  return { assets, buildTime, device, faults }
}

function reachedFrom(statements: ts.Statement[], uses: Uses): ts.Statement[] {
  const reached = new Set(statements)
  for (const statement of reached) for (const use of uses.get(statement)!) reached.add(use.statement)
  return [...reached]
}

/** Whether running it can change something that is declared elsewhere. */
function acts(statement: ts.Statement): boolean {
  return !ts.isFunctionDeclaration(statement) && !ts.isClassDeclaration(statement) && hasEffects(statement)
}

/** Those that declare something which another statement could change. */
function changeableStatements({ checker }: Project, all: ts.Statement[]): Set<ts.Statement> {
  const isFixed = (name: ts.Identifier): boolean => {
    const type = checker.getTypeAtLocation(name)
    return (type.flags & PRIMITIVE_TYPES) !== 0 || type.getCallSignatures().length > 0
  }
  return new Set(
    all
      .filter(ts.isVariableStatement)
      .filter(
        (statement) =>
          !(statement.declarationList.flags & ts.NodeFlags.Const) || !declaredNames(statement).every(isFixed),
      ),
  )
}

/** The assets, what they name, and any statement before the last of them that may change one of those. */
function dependenciesOf(
  assets: ts.Statement[],
  all: ts.Statement[],
  uses: Uses,
  changeable: Set<ts.Statement>,
): Set<ts.Statement> {
  const earlier = all.slice(0, all.indexOf(assets.at(-1)!) + 1).filter(acts)
  let needed = new Set(reachedFrom(assets, uses))
  for (let size = 0; size < needed.size;) {
    size = needed.size
    const changers = earlier.filter((statement) =>
      reachedFrom([statement], uses).some(
        (other) => needed.has(other) && changeable.has(other) && !assets.includes(other),
      ),
    )
    needed = new Set(reachedFrom([...needed, ...changers], uses))
  }
  const bareImports = all.filter((statement) => ts.isImportDeclaration(statement) && !statement.importClause)
  return new Set([...needed, ...bareImports])
}

/** What only the assets use, such as a picture's text, would otherwise take room on the device. */
function deviceStatements(
  all: ts.Statement[],
  made: Set<ts.Statement>,
  buildTime: Set<ts.Statement>,
  uses: Uses,
  changeable: Set<ts.Statement>,
): ts.Statement[] {
  const isImport = ts.isImportDeclaration
  const isSpare = (statement: ts.Statement): boolean =>
    buildTime.has(statement) && !isImport(statement) && !hasModifier(statement, Syntax.ExportKeyword)
  const own: Uses = new Map(
    all.map((user) => [user, uses.get(user)!.filter((use) => !made.has(use.statement))]),
  )
  let kept = new Set(
    reachedFrom(
      all.filter((statement) => !made.has(statement) && !isSpare(statement)),
      own,
    ),
  )
  for (let size = 0; size < kept.size;) {
    size = kept.size
    const touchesKept = (statement: ts.Statement): boolean =>
      reachedFrom([statement], own).some(
        (other) => kept.has(other) && (changeable.has(other) || isImport(other)),
      )
    const changers = all.filter(
      (statement) =>
        !made.has(statement) && acts(statement) && !isFixedResult(statement) && touchesKept(statement),
    )
    kept = new Set(reachedFrom([...kept, ...changers], own))
  }
  return all.filter((statement) => kept.has(statement))
}

/** A constant that only an asset uses is taken to be made for its value, unless it assigns to something. */
function isFixedResult(statement: ts.Statement): boolean {
  return ts.isVariableStatement(statement) && !codeIn(statement).some(targetOf)
}

/** A function such as `draw` is a maker only for what it uses, so that use is blamed. `makers` is in the order found. */
function misuseFault(project: Project, misuse: Use, makers: ts.Statement[], uses: Uses): Fault {
  const callers: string[] = []
  let use = misuse
  while (declaresFunction(use.statement)) {
    callers.push(use.node.text)
    const earlier = makers.slice(0, makers.indexOf(use.statement))
    use = uses.get(use.statement)!.find(({ statement }) => earlier.includes(statement))!
  }
  const route = callers.length ? `, but the board reaches it through ${callers.join(", then ")}` : ""
  const cure = "use it in a top-level const of its own, and use that here"
  return project.faultAt(use.node, `${use.node.text} exists only during the build${route}; ${cure}`)
}

function initializersOf(statement: ts.VariableStatement): ts.Expression[] {
  return statement.declarationList.declarations.flatMap(({ initializer }) => initializer ?? [])
}

function declaresFunction(statement: ts.Statement): boolean {
  return ts.isVariableStatement(statement)
    ? initializersOf(statement).some(isFunction)
    : isFunction(statement)
}

function canBeAsset(statement: ts.Statement): boolean {
  if (!ts.isVariableStatement(statement))
    return isFunction(statement) && !hasModifier(statement, Syntax.ExportKeyword)
  const isConstant = (statement.declarationList.flags & ts.NodeFlags.Const) !== 0
  return isConstant && !declaredNames(statement).some(({ text }) => text === "game")
}

/** A helper function, or an object such as a `Fields`, has no result to pass on: what uses it is an asset too. */
function makesAssets(statement: ts.Statement): boolean {
  return (
    !ts.isVariableStatement(statement) ||
    initializersOf(statement).some((value) => isFunction(value) || ts.isNewExpression(value))
  )
}

function usesByStatement(project: Project, tree: ts.SourceFile): Uses {
  const usesIn = (user: ts.Statement): Use[] =>
    codeIn(user)
      .filter(isVariableName)
      .flatMap((node) => {
        const symbol = project.localSymbolOf(node)
        const declaration = symbol?.declarations?.find(isFunction) ?? symbol?.declarations?.[0]
        const statement = declaration && statementOf(declaration)
        return statement?.parent === tree && statement !== user ? [{ node, statement }] : []
      })
  return new Map(tree.statements.map((statement) => [statement, usesIn(statement)]))
}
