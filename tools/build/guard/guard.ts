// Adds the checks and calls that make the VM give Node's result, wherever the analysis cannot show that it does.
import { analyse } from "../analyse/statements"
import type { Analysis } from "../analyse/analysis"
import { withSpecialising } from "../specialise/specialise"
import { Dialect, type Unit } from "../syntax/unit"
import { guardArithmetic } from "./arithmetic"
import { factsFor, type Guard } from "./facts"
import { guardHoles } from "./holes"
import { guardIdentity } from "./identity"
import { guardMembers } from "./members"
import { guardMethods } from "./methods"
import { guardNaN } from "./nan"
import { guardSpreads } from "./spreads"
import { guardAddition, guardTemplates } from "./text"
import { guardTruth } from "./truth"
import { guardWholeParameters } from "./whole"

const GUARDS = [
  guardIdentity,
  guardWholeParameters,
  guardMethods,
  guardHoles,
  guardSpreads,
  guardTruth,
  guardNaN,
  guardArithmetic,
  guardAddition,
  guardMembers,
  guardTemplates,
]
/** The runtime library is written for the VM as it is. */
const RUNTIME_GUARDS = [guardMethods, guardSpreads, guardTemplates]

export function guard(unit: Unit): Analysis {
  const analysis = analyse(unit)
  const guards: Record<Dialect, Guard[]> = {
    [Dialect.Exact]: withSpecialising(GUARDS, analysis),
    [Dialect.Console]: GUARDS,
    [Dialect.Runtime]: RUNTIME_GUARDS,
  }
  unit.run((module) => {
    const facts = factsFor(module, analysis)
    return guards[module.dialect].reduce((tree, next) => next(tree, facts), module.tree)
  })
  return analysis
}
