// A run must come out the same on every board, in a replay and in Node. This refuses the code that would upset that.
import ts from "typescript"
import type { GameInfo } from "../../../sim/program/program"
import type { Fault } from "../build-error"
import type { GameMembers } from "../game/members"
import type { Linked } from "../link/modules"
import { Reach } from "../link/reach"
import { isOurs, referenceAt } from "../link/references"
import { fileOf, type Project } from "../read/project"
import { isRulesFile } from "../read/resolve"
import type { Roles } from "../verify/state"
import { bare, dottedName, isAccess, isFunction, memberName, nodesIn, targetOf } from "../syntax/nodes"
import { BoardValues } from "./board-values"

/** The members of `Game` that a replay, a slow board or a test in Node runs less often, or never. */
const SKIPPABLE = ["bot", "draw", "drawAll", "decorate"]
const OUTSIDE_RULES = [...SKIPPABLE, "react", "score", "isWaiting", "canSkip"]

const OF_THE_PLAYER = ["highestLevel"]
const CHANGING_METHODS = [
  "push",
  "pop",
  "shift",
  "unshift",
  "splice",
  "sort",
  "reverse",
  "fill",
  "take",
  "release",
]

export const REFUSED_IN_GAMES = {
  mathRandom: ["`Math.random` in the rules", "use `random(count)`, which a replay repeats"],
  random: ["`random` outside the rules", "use `Math.random` in a view, and a counter in a bot"],
  shuffle: ["`random` in a sort's comparison", "shuffle by swapping each item with a random one"],
  change: ["a bot or a view that changes the state", "change it in `step`, or list it in ABOUT's `scratch`"],
  panel: [
    "rules that read `WIDTH`, `HEIGHT` or a `.mono` or `.six` file, on a board where Node's tests see others",
    "give the rules a field of their own size, and place it in `draw`",
  ],
  save: ["a bot or a view that writes saved bytes, if `step` reads them", "call `writeSaved` in `step`"],
  player: ["rules that read `highestLevel`", "pass it through `newRun`, or keep it in a saved byte"],
} as const

export interface Determinism {
  faults: Fault[]
  roles: Roles
}

export function checkDeterminism(linked: Linked, game: GameInfo, { given }: GameMembers): Determinism {
  const { project } = linked
  const reach = new Reach(linked)
  const faults: Fault[] = []
  const refuse = (node: ts.Node, cause: string, kind: keyof typeof REFUSED_IN_GAMES): void =>
    void faults.push(project.faultAt(node, `${cause}; ${REFUSED_IN_GAMES[kind][1].replaceAll("`", "")}`))
  const codeOf = (member: string): ts.Node[] => reach.from(given.has(member) ? [given.get(member)!] : [])
  const inRules = (node: ts.Node): boolean => isRulesFile(project.sources, game.name, fileOf(node))
  const variableAt = (node: ts.Node): ts.Declaration | undefined => {
    const declaration = referenceAt(project, node)?.declaration
    return declaration && (ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration))
      ? declaration
      : undefined
  }
  const scratch = game.scratch?.split(/[\s,]+/) ?? []
  const isState = (variable: ts.Declaration): boolean =>
    inRules(variable) && !scratch.includes(ts.getNameOfDeclaration(variable)!.getText())

  const step = codeOf("step")
  const ruled = new Set(step.flatMap((node) => variableAt(node) ?? []))
  const topLevel = linked.code
    .flatMap((file) => linked.splitOf(file).device)
    .filter(inRules)
    .filter(ts.isVariableStatement)
  const start = codeOf("start")
  const setUp = [...start, ...topLevel.flatMap((statement) => nodesIn(statement, isFunction))]
  /** Whether a value goes straight into a variable that `step` uses. */
  const feedsRules = (node: ts.Node): boolean =>
    !!ts.findAncestor(node, (outer) => {
      const changed = ts.isVariableDeclaration(outer) ? outer : changedBy(outer)
      const variable = changed && (ts.isVariableDeclaration(changed) ? changed : variableAt(changed))
      return !!variable && ruled.has(variable)
    })

  const panel = new BoardValues(project)
  for (const node of [...step, ...start.filter(inRules), ...setUp.filter(feedsRules)].filter(
    isNotOutput(project),
  )) {
    if (isAccess(node) && dottedName(node) === "Math.random")
      refuse(node, "Math.random gives a replay other numbers", "mathRandom")
    if (isOurs(project, node, OF_THE_PLAYER) && feedsRules(node))
      refuse(node, `${node.getText()} makes a replay depend on who plays it`, "player")
    if (panel.isAt(node) && !panel.isInConstant(node))
      refuse(node, `the rules read ${node.getText()}, which differs by board, so a run would too`, "panel")
  }
  for (const node of [...step, ...setUp]) {
    if (
      !ts.isCallExpression(node) ||
      !isAccess(node.expression) ||
      !["sort", "toSorted"].includes(memberName(node.expression)!)
    )
      continue
    for (const part of reach.from([...node.arguments]))
      if (isOurs(project, part, ["random"]))
        refuse(part, "a sort by random numbers has no one result", "shuffle")
  }

  const readsSaves = (code: ts.Node[]): boolean => code.some((node) => isOurs(project, node, ["readSaved"]))
  const changesRules = (node: ts.Node): boolean => {
    const changed = changedBy(node)
    return !!changed && ruled.has(variableAt(changed)!)
  }
  const react = codeOf("react")
  const dependsOnSaves = readsSaves(step) || (readsSaves(react) && react.some(changesRules))

  const unruled = new Set<ts.Declaration>()
  for (const member of OUTSIDE_RULES) {
    for (const node of codeOf(member)) {
      if (isOurs(project, node, ["random"]))
        refuse(node, `${member} calls random, which takes the rules' next number`, "random")
      if (dependsOnSaves && SKIPPABLE.includes(member) && isOurs(project, node, ["writeSaved"]))
        refuse(
          node,
          `${member} changes the saved bytes, which the rules use, so a replay would differ`,
          "save",
        )
      const changed = SKIPPABLE.includes(member) ? changedBy(node) : undefined
      const variable = changed && variableAt(changed)
      if (!variable || !isState(variable)) continue
      if (!ruled.has(variable)) unruled.add(variable)
      else
        refuse(
          node,
          `${member} changes ${changed.getText()}, which the rules use, so a replay would differ`,
          "change",
        )
    }
  }
  const named = (variable: ts.Declaration): Roles["ruled"][0] => ({
    file: project.placeOf(variable).file,
    name: ts.getNameOfDeclaration(variable)!.getText(),
  })
  const withValue = [...unruled].map((variable) => ({ ...named(variable), value: firstValueOf(variable) }))
  return { faults, roles: { ruled: [...ruled].map(named), unruled: withValue, dependsOnSaves } }
}

/** As a hash takes it, where that is plain to see. */
function firstValueOf(variable: ts.Declaration): number {
  const text = (variable as ts.VariableDeclaration).initializer?.getText()
  return text === "true" ? 1 : Number(text) | 0
}

/** The variable at the root of what a node assigns to, or calls a changing method of. */
function changedBy(node: ts.Node): ts.Expression | undefined {
  const callee = ts.isCallExpression(node) ? node.expression : undefined
  let changed =
    callee && isAccess(callee) && CHANGING_METHODS.includes(memberName(callee)!) ? callee : targetOf(node)
  while (changed && isAccess(changed)) changed = bare(changed.expression)
  return changed
}

/** What only goes to the log or the screen cannot change a run. */
function isNotOutput(project: Project): (node: ts.Node) => boolean {
  const isOutput = (outer: ts.Node): boolean => {
    if (!ts.isCallExpression(outer)) return false
    const callee = referenceAt(project, outer.expression)?.declaration
    return (
      !!dottedName(outer.expression)?.startsWith("console.") ||
      (!!callee && fileOf(callee).startsWith("src/engine/graphics/"))
    )
  }
  return (node) => !ts.findAncestor(node.parent, isOutput)
}
