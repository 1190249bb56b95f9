// A game's own file may make assets, as in `const HERO = sprite(...)`. Those constants are moved to a file of
// their own, which runs during the build like any data file, and the rest imports their results.
import type TS from "typescript"
import { BuildError, type Fault } from "../build-error"
import { ASSETS_ENDING, relativeImport } from "../read/resolve"
import type { Sources } from "../read/sources"
import {
  applyEdits,
  declaredNames,
  faultAt,
  insert,
  isExported,
  nodesIn,
  parse,
  replace,
  typescript,
} from "../syntax"

const BUILD_TIME_IMPORT = /^pocket-arcade\/assets$|\.(png|json)$/

/** A use of something that the top level of the same file declares or imports. */
interface Use {
  node: TS.Identifier
  statement: TS.Statement
}

/** Replaces `file` in `sources` by its two halves, if it makes any assets. */
export function splitAssets(sources: Sources, file: string): void {
  const ts = typescript()
  const source = sources.get(file)!
  if (!/assets|\.png|\.json/.test(source.text)) return
  const tree = parse(file, source)
  const imports = tree.statements.filter(ts.isImportDeclaration)
  const makers = new Set<TS.Statement>(
    imports.filter(({ moduleSpecifier }) =>
      BUILD_TIME_IMPORT.test((moduleSpecifier as TS.StringLiteral).text),
    ),
  )
  if (!makers.size) return

  const uses = usesByStatement(tree)
  const assets = new Set(makers)
  for (const maker of makers) {
    for (const [statement, used] of uses) {
      if (!canBeAsset(statement) || !used.some((use) => use.statement === maker)) continue
      assets.add(statement)
      if (makesAssets(statement)) makers.add(statement)
    }
  }
  const deviceUses = [...uses].flatMap(([statement, used]) => (assets.has(statement) ? [] : used))
  const misuses = deviceUses.filter(({ statement }) => makers.has(statement))
  if (misuses.length) throw new BuildError(...misuses.map((use) => misuseFault(use, [...makers], uses)))

  const needed = new Set(assets)
  for (const statement of needed) for (const use of uses.get(statement) ?? []) needed.add(use.statement)
  const assetsFile = file.replace(/\.ts$/, ASSETS_ENDING)
  const isUsedOnDevice = (name: string): boolean => deviceUses.some(({ node }) => node.text === name)
  const buildTime = tree.statements.flatMap((statement) => {
    if (!needed.has(statement)) return [replace(statement, ";")]
    const isHidden = assets.has(statement) && !isExported(statement) && declaredNames(statement).length > 0
    return isHidden ? [insert(statement.end, `; export { ${declaredNames(statement)} };`)] : []
  })
  const from = `from "${relativeImport(file, assetsFile)}";`
  const onDevice = [...assets].map((statement) => {
    const names = declaredNames(statement)
    const passedOn = isExported(statement) ? `export { ${names} } ${from}` : ""
    return replace(statement, `import { ${names.filter(isUsedOnDevice)} } ${from} ${passedOn}`)
  })
  // What only the assets use, such as a picture's text, would otherwise take room on the device.
  const spare = [...needed].filter((statement) => !assets.has(statement) && !isExported(statement))
  const kept = new Set(
    tree.statements.filter((statement) => !assets.has(statement) && !spare.includes(statement)),
  )
  for (const statement of kept) {
    for (const use of uses.get(statement) ?? []) if (!assets.has(use.statement)) kept.add(use.statement)
  }
  const dropped = spare
    .filter((statement) => !kept.has(statement))
    .map((statement) => replace(statement, ";"))

  const origin = source.origin ?? file
  sources.set(assetsFile, { ...source, origin, text: applyEdits(source.text, buildTime) })
  sources.set(file, { ...source, text: applyEdits(source.text, [...onDevice, ...dropped]) })
}

/** A function such as `draw` is a maker only for what it uses, so that use is blamed. `makers` is in the order found. */
function misuseFault(misuse: Use, makers: TS.Statement[], uses: Map<TS.Statement, Use[]>): Fault {
  const callers: string[] = []
  let use = misuse
  while (isFunction(use.statement)) {
    callers.push(use.node.text)
    const earlier = makers.slice(0, makers.indexOf(use.statement))
    use = uses.get(use.statement)!.find(({ statement }) => earlier.includes(statement))!
  }
  const route = callers.length ? `, but the board reaches it through ${callers.join(", then ")}` : ""
  const cure = "use it in a top-level const of its own, and use that here"
  return faultAt(use.node, `${use.node.text} exists only during the build${route}; ${cure}`)
}

function isFunction(statement: TS.Statement): boolean {
  const ts = typescript()
  if (!ts.isVariableStatement(statement)) return ts.isFunctionDeclaration(statement)
  return statement.declarationList.declarations.some(({ initializer }) => ts.isFunctionLike(initializer))
}

function canBeAsset(statement: TS.Statement): boolean {
  const ts = typescript()
  if (!ts.isVariableStatement(statement)) return ts.isFunctionDeclaration(statement) && !isExported(statement)
  return (
    (statement.declarationList.flags & ts.NodeFlags.Const) !== 0 && !declaredNames(statement).includes("game")
  )
}

/** A helper function, or an object such as a `Fields`, has no result to pass on: what uses it is an asset too. */
function makesAssets(statement: TS.Statement): boolean {
  const ts = typescript()
  if (!ts.isVariableStatement(statement)) return true
  return statement.declarationList.declarations.some(
    ({ initializer: value }) => value && (ts.isFunctionLike(value) || ts.isNewExpression(value)),
  )
}

function usesByStatement(tree: TS.SourceFile): Map<TS.Statement, Use[]> {
  const ts = typescript()
  const options = { noLib: true, noResolve: true, types: [] }
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => tree }
  const checker = ts.createProgram([tree.fileName], options, host).getTypeChecker()
  const declarationOf = (node: TS.Identifier): TS.Declaration | undefined => {
    const { parent } = node
    if (ts.isShorthandPropertyAssignment(parent))
      return checker.getShorthandAssignmentValueSymbol(parent)?.declarations?.[0]
    if (ts.isExportSpecifier(parent))
      return checker.getExportSpecifierLocalTargetSymbol(parent)?.declarations?.[0]
    return checker.getSymbolAtLocation(node)?.declarations?.[0]
  }
  const usesIn = (user: TS.Statement): Use[] =>
    nodesIn(user)
      .filter(ts.isIdentifier)
      .flatMap((node) => {
        const statement = ts.findAncestor(
          declarationOf(node),
          ({ parent }) => parent === tree,
        ) as TS.Statement
        const isTopLevel =
          statement && (ts.isImportDeclaration(statement) || declaredNames(statement).includes(node.text))
        return isTopLevel && statement !== user ? [{ node, statement }] : []
      })
  return new Map(tree.statements.map((statement) => [statement, usesIn(statement)]))
}
