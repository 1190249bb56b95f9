// Makes a game's code quicker, by what the analysis knows of it. docs/optimiser.md has the rest of the way.
import ts from "typescript"
import type { Analysis } from "../analyse/analysis"
import type { Guard } from "../guard/facts"
import { literal } from "../syntax/make"
import { transform } from "../syntax/transform"
import { quickerMethod } from "./callbacks"
import { ConstantFields } from "./constant-fields"
import { callDirectly, copyMethods } from "./direct-calls"
import { quickerLoop } from "./loops"

/** Loops are rewritten before the guards, while the tree is as it was analysed; calls after, when getters are among them. */
export function withSpecialising(guards: Guard[], analysis: Analysis): Guard[] {
  const fields = new ConstantFields(analysis)
  const first: Guard = (tree, facts) =>
    transform(tree, (node, walk) => {
      if (fields.everywhere.has(node)) return literal(fields.everywhere.get(node))
      if (ts.isFunctionDeclaration(node)) return [walk.descend(node), ...fields.versionsOf(node)]
      return quickerLoop(node, facts, walk) ?? quickerMethod(node, facts, walk)
    })
  return [first, ...guards, callDirectly(fields), copyMethods]
}
