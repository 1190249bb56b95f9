// Finds a game's `game`, and what the author put in it.
import { closest } from "fastest-levenshtein"
import ts from "typescript"
import { BuildError, type Fault } from "../build-error"
import { fileOf, type Project } from "../read/project"
import { bare, declaredNames, isFunction } from "../syntax/nodes"

export const GAME_TYPE_FILE = "src/engine/game.ts"
export const gameFile = (game: string): string => `src/games/${game}/game.ts`

const REQUIRED = {
  start: "sets the state for a new run",
  step: "plays one tick",
  draw: "draws one frame",
}

export interface GameMembers {
  /** Where each is written. */
  given: Map<string, ts.Declaration>
  /** False if it may have others, as when it is made by a call. */
  isComplete: boolean
  faults: Fault[]
}

export function readMembers(project: Project, game: string): GameMembers {
  const { checker } = project
  const declaration = project.exportsOf(gameFile(game)).get("game")?.valueDeclaration
  if (!declaration || !ts.isVariableDeclaration(declaration) || !declaration.initializer)
    throw noGame(project, game)

  const value = bare(declaration.initializer)
  const isComplete =
    ts.isObjectLiteralExpression(value) &&
    value.properties.every(({ name }) => name && !ts.isComputedPropertyName(name))
  const given = new Map(
    checker
      .getTypeAtLocation(value)
      .getProperties()
      .flatMap(({ name, valueDeclaration: member }) =>
        member && fileOf(member) !== GAME_TYPE_FILE ? [[name, member] as const] : [],
      ),
  )
  const faults = Object.entries(REQUIRED)
    .filter(([name]) => isComplete && !given.has(name))
    .map(([name, job]) =>
      project.faultAt(declaration, `the game has no ${name}; add the function that ${job}`),
    )
  if (faults.length) throw new BuildError(...faults)

  // With a type of its own, the type checker has looked at it.
  const type = checker.getDeclaredTypeOfSymbol(project.exportsOf(GAME_TYPE_FILE).get("Game")!)
  for (const [name, member] of declaration.type || !isComplete ? [] : given) {
    const expected = type.getProperty(name)
    const known = type.getProperties().map((property) => property.name)
    if (!expected)
      faults.push(project.faultAt(member, `a game has no ${name}; did you mean ${closest(name, known)}?`))
    else if (
      !isFunction(member) &&
      !checker.isTypeAssignableTo(checker.getTypeAtLocation(member), checker.getTypeOfSymbol(expected))
    )
      faults.push(
        project.faultAt(
          member,
          `a game's ${name} must be ${checker.typeToString(checker.getTypeOfSymbol(expected))}`,
        ),
      )
  }
  return { given, isComplete, faults }
}

function noGame(project: Project, game: string): BuildError {
  const tree = project.tree(gameFile(game))
  const hidden = tree.statements.find((statement) =>
    declaredNames(statement).some(({ text }) => text === "game"),
  )
  return new BuildError(
    hidden
      ? project.faultAt(hidden, "the game must be exported; put `export` before it")
      : {
          file: project.placeAt(tree, 0).file,
          line: 1,
          message: "it must have `export const game: Game = { start, step, draw }`",
        },
  )
}
