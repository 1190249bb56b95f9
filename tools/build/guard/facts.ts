import type ts from "typescript"
import type { Analysis } from "../analyse/analysis"
import { NOTHING, type Value } from "../analyse/model"
import { NULLISH, without } from "../analyse/values"
import { bare } from "../syntax/nodes"
import { predecessorOf } from "../syntax/transform"
import { Dialect, type Module, type Unit } from "../syntax/unit"

/** What a guard works with. */
export interface Facts {
  unit: Unit
  analysis: Analysis
  file: string
  dialect: Dialect
  /** What an expression can be. That is nothing where it never runs. */
  of(node: ts.Node): Value
}

/** Rewrites the operations that the VM would get wrong for the values that can reach them, and no others. */
export type Guard = (tree: ts.SourceFile, facts: Facts) => ts.SourceFile

export function factsFor({ file, dialect }: Module, analysis: Analysis): Facts {
  const find = (node: ts.Node | undefined): Value => {
    if (!node) return NOTHING
    const inner = bare(node as ts.Expression)
    return (
      analysis.facts.get(node) ??
      (inner !== node && !predecessorOf(node) ? find(inner) : find(predecessorOf(node)))
    )
  }
  return {
    unit: analysis.unit,
    analysis,
    file,
    dialect,
    of: (node) => (dialect === Dialect.Console ? without(find(node), NULLISH) : find(node)),
  }
}
