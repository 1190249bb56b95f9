// Turns a game's declared state into the VM's slots, and refuses a declaration that is out of date. It runs
// after the compile, so it costs the device nothing. docs/state.md is the author's view.
import type { GameInfo, GameState, GlobalSymbol, StateVariable } from "../../../sim/program/program"
import { UserError } from "../../../sim/errors/user-error"
import { PLUG_IN_FILE } from "../board/entry"
import { isRulesFile } from "../read/resolve"
import type { Sources } from "../read/sources"

type Global = GlobalSymbol & { slot: number }

type Named = Pick<GlobalSymbol, "file" | "name">

/** What the checks found of a game's variables. */
export interface Roles {
  /** Those that `step` names. */
  ruled: Named[]
  /** Those that only a bot or a view changes, with their first values. No tick depends on them. */
  unruled: (Named & { value: number })[]
  dependsOnSaves: boolean
}

const REPORTED = ["score", "lives", "level"] as const
const FIRST_REVISION = 1
/** A launch has a byte for it. */
const MAX_REVISION = 255

const words = (list = ""): string[] => list.match(/[^\s,]+/g) ?? []

/** Indexed by game. */
export function resolveStates(
  games: GameInfo[],
  symbols: GlobalSymbol[],
  sources: Sources,
  roles: Record<string, Roles>,
): Record<string, GameState> {
  const globals = symbols.map((symbol, slot) => ({ ...symbol, slot }))
  return Object.fromEntries(
    games.map((game) => [game.name, resolveState(game, globals, sources, roles[game.name])]),
  )
}

function resolveState(
  game: GameInfo,
  globals: Global[],
  sources: Sources,
  { ruled, unruled, dependsOnSaves }: Roles,
): GameState {
  const isRules = (file: string): boolean => isRulesFile(sources, game.name, file)
  const own = globals.filter(({ file }) => isRules(file))
  const generator = globals.find(
    ({ file, name }) => name === "randomState" && !file.startsWith("src/games/"),
  )!

  let state: Pick<GameState, "variables" | "fieldsSince">
  if (game.state !== undefined) {
    const texts = [...sources].filter(([file]) => isRules(file)).map(([, { text }]) => text)
    state = readDeclaration(game, own, texts.join("\n"))
  } else {
    const variables = byName(mutableVariables(game, own))
    state = { variables: variables.map((global) => stateVariable(global, FIRST_REVISION)), fieldsSince: {} }
  }
  state.variables.unshift(stateVariable(generator, FIRST_REVISION))

  const reported: GameState["reported"] = {}
  for (const name of REPORTED) {
    const isNamed = (variable: { name: string }): boolean => variable.name === name
    reported[name] = (state.variables.find(isNamed) ?? own.find(isNamed))?.slot
  }

  const isOneOf = <T extends Named>(list: T[], { file, name }: Named): T | undefined =>
    list.find((other) => other.file === file && other.name === name)
  const variables = state.variables.map((variable) => {
    const value = isOneOf(unruled, variable)?.value
    return value === undefined ? variable : { ...variable, slot: undefined, constant: value }
  })
  // Our own games are held to this by their replays, and a plug-in changes the state on purpose.
  const isWatched =
    sources.get(`src/games/${game.name}/game.ts`)!.isUsers !== false && !sources.has(PLUG_IN_FILE)
  const watched = variables.filter((variable, at) => isWatched && (at === 0 || isOneOf(ruled, variable)))
  return { ...state, variables, watched, dependsOnSaves, reported }
}

function stateVariable({ name, file, slot }: Global, since: number): StateVariable {
  return { name, file, slot, since }
}

function byName(globals: Global[]): Global[] {
  return globals.toSorted((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
}

/** What can change in play, less the scratch variables. A `const` in capitals is taken for a table. */
function mutableVariables(game: GameInfo, own: Global[]): Global[] {
  const scratch = words(game.scratch)
  return own.filter(({ name, file, binding }) => {
    if (scratch.includes(name)) return false
    if (binding === "let") return true
    if (name === name.toUpperCase()) return false
    // In game.ts, calls make assets, and `game` holds the callbacks.
    const inGameFile = file.startsWith(`src/games/${game.name}/game.`)
    return inGameFile ? binding === "const object" && name !== "game" : binding !== "const"
  })
}

function readDeclaration(
  game: GameInfo,
  own: Global[],
  rulesText: string,
): Pick<GameState, "variables" | "fieldsSince"> {
  const faults: string[] = []
  const fault = (cause: string): void => void faults.push(`${game.name}'s ABOUT: ${cause}`)
  const variables: StateVariable[] = []
  const fieldsSince: Record<string, number> = {}
  const listed = new Set(words(game.scratch))

  if (!Number.isInteger(game.revision) || game.revision < FIRST_REVISION || game.revision > MAX_REVISION)
    fault(`revision must be a whole number from ${FIRST_REVISION} to ${MAX_REVISION}, not ${game.revision}`)
  const lists = typeof game.state === "object" && !Array.isArray(game.state) ? game.state : { 1: game.state }
  for (const [key, list] of Object.entries(lists)) {
    const since = Number(key)
    if (!(since >= FIRST_REVISION && since <= game.revision))
      fault(`state has a list for revision ${key}, but the latest is ${game.revision}; raise revision`)
    for (const name of words(String(list))) {
      const found = own.filter((global) => global.name === name)
      if (/^-?\d+$/.test(name)) variables.push({ name, file: "", constant: Number(name), since })
      else if (listed.has(name)) fault(`${name} is listed twice in state and scratch; keep one`)
      else if (name.startsWith(".")) {
        if (rulesText.includes(name)) fieldsSince[name.slice(1)] = since
        else fault(`state lists the field ${name}, which the rules never use; correct or remove it`)
      } else if (found.length === 1) variables.push(stateVariable(found[0], since))
      else if (found.length) {
        const [first, second] = found.map(({ file, line }) => `${file}:${line}`)
        faults.push(`${second}: ${name} is also the name of a variable at ${first}; rename one`)
      } else fault(`state lists ${name}, which is not a variable of the rules; correct or remove it`)
      listed.add(name)
    }
  }
  for (const { name, file, line } of mutableVariables(game, own)) {
    if (listed.has(name)) continue
    faults.push(
      `${file}:${line}: ${name} is not declared as state. Add it to state in the game's ABOUT, ` +
        "or to scratch if no later tick depends on it",
    )
  }
  if (faults.length) throw new UserError(`the program does not compile\n${faults.join("\n")}`)
  return { variables, fieldsSince }
}
