// A jump to a label sets a flag and breaks. After each statement that it leaves, a test of the flag passes it on.
import ts from "typescript"
import { assign, block, factory, literal, name, statement, variable } from "../syntax/make"
import { isFunction, isLoop, nodesIn } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import type { Pass } from "../syntax/unit"

/** A statement that `break` can leave. */
interface Level {
  labels: string[]
  /** A labelled statement that is neither of the others is put in a `switch`. */
  kind: "loop" | "switch" | "block"
  /** The jumps that leave it on their way further out. */
  exits: { flag: string; target: Level; continues: boolean }[]
}

export const lowerLabels: Pass = ({ tree }, unit) => {
  const jump = (levels: Level[], target: Level, continues: boolean): ts.Statement => {
    const nearest = levels.findLast(({ kind }) => !continues || kind === "loop")
    if (nearest === target)
      return continues ? factory.createContinueStatement() : factory.createBreakStatement()
    const flag = unit.fresh("leaves")
    levels.at(-1)!.exits.push({ flag, target, continues })
    return block(statement(assign(name(flag), literal(true))), factory.createBreakStatement())
  }

  const enter = (node: ts.Statement, levels: Level[], labels: string[]): ts.Statement => {
    if (ts.isLabeledStatement(node)) return enter(node.statement, levels, [...labels, node.label.text])
    const level: Level = {
      labels,
      kind: isLoop(node) ? "loop" : ts.isSwitchStatement(node) ? "switch" : "block",
      exits: [],
    }
    const breakable =
      level.kind === "block"
        ? factory.createSwitchStatement(
            literal(0),
            factory.createCaseBlock([factory.createDefaultClause([node])]),
          )
        : node
    const lowered = within(breakable, [...levels, level])
    if (!level.exits.length) return lowered
    return block(
      ...level.exits.map(({ flag }) => variable(flag, literal(false))),
      lowered,
      ...level.exits.map(({ flag, target, continues }) =>
        factory.createIfStatement(name(flag), jump(levels, target, continues)),
      ),
    )
  }

  const within = <T extends ts.Node>(root: T, levels: Level[]): T =>
    transform(root, (node) => {
      if (node === root) return undefined
      if (isFunction(node)) return within(node, [])
      if (ts.isLabeledStatement(node) || isLoop(node) || ts.isSwitchStatement(node))
        return enter(node, levels, [])
      if (!ts.isBreakOrContinueStatement(node)) return undefined
      const continues = ts.isContinueStatement(node)
      const target = levels.findLast(({ labels, kind }) =>
        node.label ? labels.includes(node.label.text) : kind === "loop" || (kind === "switch" && !continues),
      )
      return jump(levels, target!, continues)
    })
  return nodesIn(tree).some(ts.isLabeledStatement) ? within(tree, []) : tree
}
