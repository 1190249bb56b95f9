// The build's stages in order, from source files to bytecode. Each has a folder here. See docs/compiler.md.
import type { GameInfo, Program } from "../../sim/program/program"
import { packData } from "./assets/data"
import { namedIn, Planner } from "./assets/planner"
import { BuildError, type Fault } from "./build-error"
import { refusedBuiltIns } from "./check/built-ins"
import { checkDeterminism } from "./check/determinism"
import { refusedSyntax } from "./check/syntax"
import { syntaxFaults, typeFaults } from "./check/types"
import { type Bytecode, compile, type Script } from "./compile/compile"
import { spellOut } from "./compile/plain-statements"
import { print } from "./compile/print"
import { shake } from "./compile/shake"
import { declareTemporaries } from "./compile/temporaries"
import { completedFile, completeGame } from "./game/defaults"
import { extraModules } from "./game/extras"
import { GAME_TYPE_FILE, gameFile, readMembers } from "./game/members"
import { guard } from "./guard/guard"
import { link } from "./link/link"
import { Linked } from "./link/modules"
import { Names } from "./link/names"
import { runtimeFiles, runtimeFunctions } from "./link/runtime"
import { lower } from "./lower/lower"
import { Project } from "./read/project"
import { ENTRY_POINTS } from "./read/resolve"
import type { Sources } from "./read/sources"
import { declaredNames } from "./syntax/nodes"
import { Unit } from "./syntax/unit"
import type { Roles } from "./verify/state"

export interface Compiled extends Bytecode {
  /** By game. */
  roles: Record<string, Roles>
  poolBytes: Program["poolBytes"]
  /** What the author should know of how the assets were changed. */
  notes: string[]
}

export async function compileSources(
  sources: Sources,
  entry: string,
  games: GameInfo[] = [],
): Promise<Compiled> {
  const { script, ...facts } = await translate(sources, entry, games)
  return { ...compile(script), ...facts }
}

/** The stages before DeviceScript's own compiler. */
export async function translate(
  written: Sources,
  entry: string,
  games: GameInfo[] = [],
): Promise<{ script: Script } & Omit<Compiled, keyof Bytecode>> {
  const sources = new Map(written)
  const faults: Fault[] = []
  const roles: Compiled["roles"] = {}
  const planners: Planner[] = []

  const alone = new Project(written, [GAME_TYPE_FILE, ...games.map(({ name }) => gameFile(name))])
  refuse(syntaxFaults(alone))
  const completions = games.map((game) => {
    const members = readMembers(alone, game.name)
    const linked = new Linked(alone, [gameFile(game.name)])
    const determinism = checkDeterminism(linked, game, members)
    faults.push(...members.faults, ...determinism.faults)
    roles[game.name] = determinism.roles
    planners.push(new Planner(game.name, namedIn(linked)))
    const completion = completeGame(linked, game, members)
    for (const [file, source] of completion.files) sources.set(file, source)
    return { ...completion, file: completedFile(game.name) }
  })

  const roots = [...runtimeFiles(written), ...extraModules(alone), entry]
  const project = new Project(sources, [...ENTRY_POINTS.values(), ...roots])
  refuse(syntaxFaults(project))
  const linked = new Linked(project, roots)
  refuse([...faults, ...linked.faults, ...check(linked)])

  const unit = new Unit()
  const names = new Names(unit)
  for (const [key, declaration] of runtimeFunctions(project)) unit.helpers.set(key, names.of(declaration))
  for (const { file, score } of completions) {
    const stub = project.tree(file).statements.flatMap(declaredNames)[0].parent
    if (score) names.alias(stub as typeof score, score)
  }
  const { packed, poolBytes } = await packData(linked, names, unit, planners)
  link({ project, linked, names, unit, packed })
  lower(unit)
  shake(unit, guard(unit))
  unit.run(spellOut, declareTemporaries)
  return { script: print(unit), roles, poolBytes, notes: planners.flatMap(({ notes }) => notes) }
}

/** Every problem of every file, so that one build reports them all. */
function check(linked: Linked): Fault[] {
  const { project, splitOf } = linked
  return linked.code.flatMap((file) => {
    const { device } = splitOf(file)
    const isGenerated = file.endsWith("/+game.ts")
    if (isGenerated) return []
    if (!project.isGameCode(project.tree(file))) return typeFaults(linked, file)
    return [
      ...typeFaults(linked, file),
      ...device.flatMap((statement) => refusedSyntax(project, statement)),
      ...refusedBuiltIns(project, device),
    ]
  })
}

function refuse(faults: Fault[]): void {
  if (faults.length) throw new BuildError(...faults)
}
