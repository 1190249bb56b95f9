// Writes a module that gives a game the default for each member of `Game` that it leaves out. This is done here,
// and not by the shell, so that an image holds only the defaults in use.
import ts from "typescript"
import type { GameInfo } from "../../../sim/program/program"
import { BuildError } from "../build-error"
import type { Linked } from "../link/modules"
import { fileOf, type Project } from "../read/project"
import { isData, isRulesFile, relativeImport } from "../read/resolve"
import type { Sources } from "../read/sources"
import { codeIn, declaredNames } from "../syntax/nodes"
import { makesObjects } from "./makes-objects"
import { gameFile, type GameMembers } from "./members"

const ASSET_DEFAULTS = "src/pack/defaults.ts"
const CODE_DEFAULTS = "src/shell/defaults.ts"
const RESERVE_FILE = "src/engine/platform/reserve.ts"
const BUTTON_FILE = "src/engine/platform/input.ts"

/** Its `game` is the complete one. */
export const completedFile = (game: string): string => `src/games/${game}/+game.ts`
export const defaultsFile = (game: string): string => `src/games/${game}/data/+defaults.ts`

export interface Completion {
  files: Sources
  /** The variable that the completed file's `score` stands for. */
  score?: ts.Declaration
}

export function completeGame(
  linked: Linked,
  { name, title, modes, modeTitles }: GameInfo,
  members: GameMembers,
): Completion {
  const { given, isComplete } = members
  const lacks = (member: string): boolean => !isComplete || !given.has(member)
  const surelyLacks = (member: string): boolean => isComplete && !given.has(member)
  const score = lacks("score") ? findScore(linked, name) : undefined
  const assets = new Set<string>()
  const asset = (maker: string): string => (assets.add(maker), `assets.${maker}`)

  const defaults: Record<string, () => string> = {
    cover: () => asset("cover"),
    sprites: () => asset("sprites"),
    sounds: () => asset("sounds"),
    controls: () => asset("buttonsAsActions"),
    pausePage: () => asset("pause"),
    setUp: () =>
      `async () => await code.chooseRun(${surelyLacks("help") ? "undefined" : "game.help"}, ${asset("modePage")})`,
    help: () => asset(surelyLacks("controls") ? "help" : "noHelp"),
    bot: () => "code.zero",
    drawAll: () => "code.clearToBlack",
    react: () => "code.ignore",
    score: () => (score ? "() => score" : "code.zero"),
    showEnd: () =>
      `(outcome) => code.showEndPage(outcome, game.score(), ${asset("endPages")}, ${asset("endScoreField")})`,
    stop: () => "code.ignore",
  }
  const assignments = Object.entries(defaults).flatMap(([member, value]) =>
    lacks(member) ? `game.${member} ??= ${value()}` : [],
  )
  const completed = `import { game } from "./game"
    import * as code from "${relativeImport(completedFile(name), CODE_DEFAULTS)}"
    import * as assets from "./data/+defaults"
    import { markMakesObjects } from "${relativeImport(completedFile(name), RESERVE_FILE)}"
    ${score ? `import "${relativeImport(completedFile(name), fileOf(score))}"` : ""}
    declare const score: number
    ${assignments.join("\n")}
    if (${asset("palettes")}) game.palettes = assets.palettes
    ${makesObjects(linked, members) ? "markMakesObjects(game)" : ""}
    export { game }`
  const about = JSON.stringify({ title, modes, modeTitles, buttons: buttonsNamed(linked) })
  const made = `import * as defaults from "${relativeImport(defaultsFile(name), ASSET_DEFAULTS)}"
    ${[...assets].map((maker) => `export const ${maker} = defaults.${maker}(${about})`).join("\n")}`
  const files: Sources = new Map([
    [completedFile(name), { text: completed, origin: `src/games/${name}/(defaults)`, isUsers: false }],
    [defaultsFile(name), { text: made, origin: `src/games/${name}/data/(defaults)`, isUsers: false }],
  ])
  return { files, score }
}

/** The members of `Button` that the game's code and data use. `linked` is the game alone. */
function buttonsNamed({ project, order }: Linked): string[] {
  return order
    .map((file) => project.tree(file))
    .filter((tree) => project.isGameCode(tree))
    .flatMap(codeIn)
    .flatMap((node) => {
      const member = ts.isBindingElement(node)
        ? project.checker
            .getTypeAtLocation(node.parent)
            .getProperty((node.propertyName ?? node.name).getText())?.valueDeclaration
        : (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) &&
          project.declarationOf(node)
      return member && ts.isEnumMember(member) && fileOf(member) === BUTTON_FILE ? member.name.getText() : []
    })
}

/** The number called `score` that game.ts has or imports, or else the one in the rules. */
function findScore({ project, code }: Linked, game: string): ts.Declaration | undefined {
  const own = project.checker.resolveName("score", project.tree(gameFile(game)), ts.SymbolFlags.Value, true)
  const inRules = code
    .filter((file) => isRulesFile(project.sources, game, file))
    .flatMap((file) => project.tree(file).statements.flatMap(declaredNames))
    .filter(({ text }) => text === "score")
    .map(({ parent }) => parent as ts.Declaration)
  const inGame = own && project.resolve(own).valueDeclaration
  const [score, other] =
    inGame && isNumber(project, inGame) ? [inGame] : inRules.filter((found) => isNumber(project, found))
  if (!other) return score
  throw new BuildError(
    project.faultAt(
      other,
      "the rules have two variables called score; say which counts, with `score: () => …` in the game",
    ),
  )
}

function isNumber({ checker }: Project, declaration: ts.Declaration): boolean {
  if (isData(fileOf(declaration))) return false
  return (checker.getTypeAtLocation(declaration).flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.Any)) !== 0
}
