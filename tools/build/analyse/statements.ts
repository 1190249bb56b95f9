// Goes through statements, for what they store, return and throw.
import ts from "typescript"
import { isFunction, isLoop, nodesIn, Syntax } from "../syntax/nodes"
import type { Unit } from "../syntax/unit"
import { Analysis, type Frame } from "./analysis"
import { countedRange, counterOf } from "./counters"
import { evaluate, functionValue, noteComparison } from "./expressions"
import { itemsOf } from "./members"
import type { Value } from "./model"
import { MISSING, UNDEFINED } from "./values"

export function analyse(unit: Unit): Analysis {
  return new Analysis(unit, (frame, code) => {
    const { activation, analysis } = frame
    if (!ts.isStatement(code) && !ts.isBlock(code))
      return analysis.heap.write(activation!.result, evaluate(frame, code as ts.Expression))
    execute(frame, code)
    if (activation && canEnd(code as ts.Statement)) analysis.heap.write(activation.result, UNDEFINED)
  })
}

function execute(frame: Frame, node: ts.Node): void {
  const { analysis, activation, context } = frame
  const { heap } = analysis
  const set = (name: ts.Node, value: Value): void =>
    heap.write(analysis.variable((name as ts.Identifier).text, context), value)

  if (ts.isFunctionDeclaration(node)) set(node.name!, functionValue(frame, node))
  else if (ts.isExpression(node)) evaluate(frame, node)
  else if (ts.isVariableDeclaration(node))
    set(node.name, node.initializer ? evaluate(frame, node.initializer) : MISSING)
  else if (ts.isReturnStatement(node))
    heap.write(activation!.result, node.expression ? evaluate(frame, node.expression) : UNDEFINED)
  else if (ts.isThrowStatement(node)) heap.write(analysis.thrown, evaluate(frame, node.expression))
  else if (ts.isForOfStatement(node)) {
    set(
      (node.initializer as ts.VariableDeclarationList).declarations[0].name,
      itemsOf(frame, evaluate(frame, node.expression)),
    )
    execute(frame, node.statement)
  } else if (ts.isForStatement(node)) {
    const counter = counterOf(node)
    const range =
      counter && countedRange(counter, evaluate(frame, counter.start), evaluate(frame, counter.bound))
    if (range) {
      set(counter.name, range)
      analysis.counting.add(counter.target)
    }
    node.forEachChild((child) => execute(frame, child))
    if (range) analysis.counting.delete(counter.target)
  } else if (ts.isCatchClause(node)) {
    if (node.variableDeclaration) set(node.variableDeclaration.name, heap.read(analysis.thrown))
    execute(frame, node.block)
  } else {
    if (ts.isSwitchStatement(node)) {
      for (const clause of node.caseBlock.clauses.filter(ts.isCaseClause))
        noteComparison(evaluate(frame, node.expression), evaluate(frame, clause.expression))
    }
    node.forEachChild((child) => execute(frame, child))
  }
}

/** Whether control may run off its end. */
function canEnd(node: ts.Statement | undefined): boolean {
  if (!node) return true
  if (ts.isReturnStatement(node) || ts.isThrowStatement(node)) return false
  if (ts.isBlock(node)) return node.statements.every(canEnd)
  if (ts.isIfStatement(node)) return canEnd(node.thenStatement) || canEnd(node.elseStatement)
  if (ts.isTryStatement(node))
    return canEnd(node.tryBlock) || (!!node.catchClause && canEnd(node.catchClause.block))
  const breaks = (): boolean =>
    nodesIn(node, (inner) => isFunction(inner) || isLoop(inner) || ts.isSwitchStatement(inner)).some(
      ts.isBreakStatement,
    )
  if (ts.isSwitchStatement(node)) {
    const { clauses } = node.caseBlock
    return !clauses.some(ts.isDefaultClause) || clauses.at(-1)!.statements.every(canEnd) || breaks()
  }
  const test = ts.isWhileStatement(node) ? node.expression : ts.isForStatement(node) ? node.condition : node
  return (test !== undefined && test.kind !== Syntax.TrueKeyword) || breaks()
}
