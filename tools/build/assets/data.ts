// Runs the data files and inline assets that device code uses, and gives the statements that stand in for them.
import ts from "typescript"
import { BuildError, type Fault } from "../build-error"
import { defaultsFile } from "../game/defaults"
import type { Linked, Result } from "../link/modules"
import type { Names } from "../link/names"
import { fileOf, statementOf } from "../read/project"
import { gameOf, isData } from "../read/resolve"
import { name } from "../syntax/make"
import { declaredNames } from "../syntax/nodes"
import { MARK, type Unit } from "../syntax/unit"
import { evaluate, type Exports } from "./evaluate"
import type { Selection } from "./for-node"
import { buffersIn, LiteralError, Literals } from "./literals"
import { FEATURES_FILE, featuresOf, type Planner, plannerOf } from "./planner"
import { makePool, type Pooled } from "./pool/pool"

const POOL_FILE = "src/engine/data/pool.ts"
const SPRITES_FILE = "src/pack/sprites.ts"

/** By a data file, or by the statement of an inline asset. */
export type Packed = Map<ts.Node, ts.Statement[]>

/** The files of one game, or of the console, and what they gave. */
interface Evaluation {
  game: string
  files: string[]
  exports: Map<string, Exports>
  valueOf(result: Result): unknown
  values: unknown[]
}

export async function packData(
  linked: Linked,
  names: Names,
  unit: Unit,
  planners: Planner[],
): Promise<{ packed: Packed; poolBytes: Pooled["bytesByGame"] }> {
  const evaluations: Evaluation[] = []
  // Each game runs apart, since it has a sheet of sprites to itself. The console goes last, to know what they use.
  for (const game of new Set([...linked.results.keys()].map(gameOf).sort((a, b) => +!a - +!b))) {
    const files = [...linked.results.keys()].filter((file) => gameOf(file) === game)
    const exports = await run(linked, game, files, plannerOf(planners, game))
    if (!game) exports.set(FEATURES_FILE, featuresOf(planners))
    const valueOf = ({ declaration, exportedAs }: Result): unknown =>
      exports.get(fileOf(declaration))![
        exportedAs ?? MARK + (declaration as ts.VariableDeclaration).name.getText()
      ]
    const values = files.flatMap((file) => linked.results.get(file)!.map(valueOf))
    evaluations.push({ game, files, exports, valueOf, values })
  }
  const { rewritten, bytesByGame } = fillPool(evaluations)

  const packed: Packed = new Map()
  for (const { game, files, exports, valueOf, values } of evaluations) {
    const isUsers = files.some(
      (file) => file !== defaultsFile(game) && linked.project.sources.get(file)!.isUsers !== false,
    )
    const literals = new Literals(unit, values, isUsers && game !== "", rewritten)

    // In start-up order, so that a result can refer to an object that is already made.
    const faults: Fault[] = []
    for (const file of linked.order.filter((file) => exports.has(file))) {
      const results = linked.results.get(file) ?? []
      const pack = (result: Result): void => {
        const { declaration, use } = result
        const key = isData(file) ? declaration.getSourceFile() : statementOf(declaration)!
        try {
          packed.set(key, [
            ...(packed.get(key) ?? []),
            ...literals.declare(names.of(declaration), valueOf(result)),
          ])
        } catch (error) {
          if (!(error instanceof LiteralError)) throw error
          const title = ts.getNameOfDeclaration(declaration) ?? use
          faults.push(linked.project.faultAt(title, `${title.getText()} ${error.message}`))
        }
      }
      if (isData(file)) {
        for (const result of results) {
          if (files.includes(file)) pack(result)
          else literals.know(valueOf(result), name(names.of(result.declaration)))
        }
        continue
      }
      for (const statement of linked.project.tree(file).statements) {
        if (files.includes(file))
          results.filter(({ declaration }) => statementOf(declaration) === statement).forEach(pack)
        for (const { text, parent } of sharedConstants(linked, statement))
          literals.know(exports.get(file)![MARK + text], name(names.of(parent as ts.Declaration)))
      }
    }
    if (faults.length) throw new BuildError(...faults)
  }
  return { packed, poolBytes: bytesByGame }
}

function fillPool(evaluations: Evaluation[]): Omit<Pooled, "pool"> {
  const empty = evaluations.find(({ files }) => files.includes(POOL_FILE))?.exports.get(POOL_FILE)
  if (!empty) return { rewritten: new Map(), bytesByGame: {} }
  const games = evaluations.flatMap(({ game, values }) =>
    buffersIn(values).map((buffer) => [buffer, game] as const),
  )
  const { pool, rewritten, bytesByGame } = makePool(new Map(games), empty.PIXEL_BITS as number)
  return { rewritten: rewritten.set(empty.POOL as Uint8Array, pool), bytesByGame }
}

/** The constants of a statement that the device runs too. */
function sharedConstants({ splitOf }: Linked, statement: ts.Statement): ts.Identifier[] {
  const isConstant = ts.isVariableStatement(statement) && statement.declarationList.flags & ts.NodeFlags.Const
  return isConstant && splitOf(fileOf(statement)).device.includes(statement) ? declaredNames(statement) : []
}

/** Returns the exports of `files`, and of the game code that they import. */
async function run(
  linked: Linked,
  game: string,
  files: string[],
  planner: Planner,
): Promise<Map<string, Exports>> {
  const { project, splitOf } = linked
  const imported = linked.importedAtBuildTime(files)
  const others = linked.order.filter((file) => imported.has(file) && !files.includes(file))
  const selections = new Map<string, Selection>()
  for (const file of [...files, ...others].filter((file) => !isData(file))) {
    const { statements } = project.tree(file)
    const { assets, buildTime } = splitOf(file)
    const running = statements.filter((statement) => imported.has(file) || buildTime.has(statement))
    selections.set(file, {
      statements: running.map((statement) => statements.indexOf(statement)),
      names: running
        .flatMap((statement) =>
          assets.includes(statement) ? declaredNames(statement) : sharedConstants(linked, statement),
        )
        .map(({ text }) => text),
    })
  }
  // The defaults pack the game's sprites, so they go last.
  const isLast = (file: string): number => Number(file === defaultsFile(game))
  const order = [...files.toSorted((a, b) => isLast(a) - isLast(b)), ...others]
  const results = await evaluate(project.sources, [...order, SPRITES_FILE], selections, planner)
  planner.checkOwner(files)
  if (results.at(-1)!.hasUnpackedSprites) throw straySprites(game, files)
  return new Map(order.map((file, at) => [file, results[at]]))
}

function straySprites(game: string, files: string[]): BuildError {
  const shared = files.filter((file) => !/^src\/(data|engine|hardware|shell)\//.test(file)).join(" or ")
  return new BuildError(
    game
      ? {
          file: `src/games/${game}/game.ts`,
          message: "the game uses sprite(), so it cannot give `sprites` too; leave that member out",
        }
      : {
          file: shared,
          message: "a sprite belongs to one game; call sprite() in a file of that game's folder",
        },
  )
}
