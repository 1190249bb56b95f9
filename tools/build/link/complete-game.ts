// Gives a game the default for each member of `Game` that it leaves out. This is done here, and not by the
// shell, so that an image holds only the defaults in use.
import type TS from "typescript"
import type { GameInfo } from "../../../sim/program/program"
import { BuildError } from "../build-error"
import { relativeImport } from "../read/resolve"
import type { Sources } from "../read/sources"
import { applyEdits, faultAt, insert, isExported, nodesIn, parse, typescript } from "../syntax"

const REQUIRED = {
  start: "sets the state for a new run",
  step: "plays one tick",
  draw: "draws one frame",
}

const ASSET_DEFAULTS = "src/pack/defaults.ts"
const CODE_DEFAULTS = "src/shell/defaults.ts"

/**
 * Each default, as code in game.ts. `$name` is the function of that name in `CODE_DEFAULTS`, and `$$name` is
 * what the one in `ASSET_DEFAULTS` makes of the game's ABOUT.
 */
const DEFAULTS: Record<string, string> = {
  cover: "$$cover",
  sprites: "$$sprites",
  sounds: "$$sounds",
  controls: "$$buttonsAsActions",
  pausePage: "$$pause",
  setUp: "async () => await $chooseRun(HELP, $$modePage)",
  help: "HELP_PAGES",
  bot: "$zero",
  drawAll: "$clearToBlack",
  react: "$ignore",
  score: "SCORE",
  showEnd: "(outcome) => $showEndPage(outcome, game.score(), $$endPages, $$endScoreField)",
  stop: "$ignore",
}

export const defaultsFile = (game: string): string => `src/games/${game}/data/+defaults.ts`

export function completeGame(sources: Sources, { name, title, modes }: GameInfo): void {
  const ts = typescript()
  const file = `src/games/${name}/game.ts`
  const source = sources.get(file)!
  const tree = parse(file, source)
  const declaration = tree.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find((found) => found.name.getText() === "game")
  if (!declaration) {
    if (tree.statements.some(ts.isExportDeclaration)) return
    const message = "it must have `export const game: Game = { start, step, draw }`"
    throw new BuildError({ file: tree.fileName, line: 1, message })
  }
  const statement = declaration.parent.parent as TS.Statement
  if (!isExported(statement) && !tree.statements.some(ts.isExportDeclaration))
    throw new BuildError(faultAt(statement, "the game must be exported; put `export` before it"))

  // If the members cannot be read off the source, each default applies only where there is nothing.
  const members = membersOf(declaration.initializer)
  const lacks = (member: string): boolean => !members?.includes(member)
  const absent = members ? Object.entries(REQUIRED).filter(([member]) => lacks(member)) : []
  if (absent.length) {
    throw new BuildError(
      ...absent.map(([member, job]) =>
        faultAt(declaration, `the game has no ${member}; add the function that ${job}`),
      ),
    )
  }
  const hasScore = topLevelNames(tree).includes("score")
  const assignments = Object.entries(DEFAULTS)
    .filter(([member]) => lacks(member))
    .map(([member, value]) => `game.${member} = ${members ? "" : `game.${member} ?? `}(${value});`)
    .join(" ")
    .replace("HELP_PAGES", () => (members && lacks("controls") ? "$$help" : "$$noHelp"))
    .replace("HELP", lacks("help") && members ? "undefined" : "game.help")
    .replace("SCORE", hasScore ? "() => score" : "$zero")

  const named = (pattern: RegExp): string[] => [...new Set(assignments.match(pattern))]
  const assets = named(/(?<=\$\$)\w+/g)
  const functions = named(/(?<=(?<!\$)\$)\w+/g).map((found) => `${found} as $${found}`)
  const imports = `import { ${functions} } from "${relativeImport(file, CODE_DEFAULTS)}";
    import { ${assets.map((found) => `$$${found}`)} } from "./data/+defaults";`.replace("\n", "")
  const edits = [
    insert(declaration.name.end, declaration.type ? "" : ": $Game"),
    insert(statement.end, `; ${declaration.type ? "" : 'import { Game as $Game } from "pocket-arcade";'}`),
    insert(statement.end, `${imports} ${assignments}`),
  ]
  sources.set(file, { ...source, text: applyEdits(source.text, edits) })
  const about = JSON.stringify({ title, modes, buttons: buttonsNamed(sources, name) })
  const text = `import * as defaults from "${relativeImport(defaultsFile(name), ASSET_DEFAULTS)}"
    ${assets.map((found) => `export const $$${found} = defaults.${found}(${about})`).join("\n")}`
  sources.set(defaultsFile(name), { text, origin: `src/games/${name}/data/(defaults)` })
}

function buttonsNamed(sources: Sources, game: string): string[] {
  return [...sources]
    .filter(([file]) => file.startsWith(`src/games/${game}/`))
    .flatMap(([, { text }]) => text.match(/(?<=\bButton\.)\w+/g) ?? [])
}

function membersOf(value: TS.Expression | undefined): string[] | undefined {
  const ts = typescript()
  if (!value || !ts.isObjectLiteralExpression(value)) return undefined
  const names = value.properties.map(({ name }) =>
    name && !ts.isComputedPropertyName(name) ? name.text : undefined,
  )
  return names.includes(undefined) ? undefined : (names as string[])
}

/** The variables that the file declares at its top level, and all that it imports. */
function topLevelNames(tree: TS.SourceFile): string[] {
  const ts = typescript()
  return tree.statements.flatMap((statement) => {
    if (ts.isVariableStatement(statement))
      return statement.declarationList.declarations.map(({ name }) => name.getText())
    return nodesIn(statement)
      .filter(ts.isImportSpecifier)
      .map(({ name }) => name.text)
  })
}
