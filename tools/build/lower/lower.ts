// Brings the program down to the syntax that DeviceScript's compiler takes and gets right.
import type { Unit } from "../syntax/unit"
import { lowerArrowConstants } from "./arrow-constants"
import { lowerBuiltIns } from "./built-ins"
import { lowerClasses } from "./classes"
import { lowerCompoundAssignments } from "./compound-assignments"
import { lowerDestructuring } from "./destructuring"
import { lowerDoWhile } from "./do-while"
import { lowerLabels } from "./labels"
import { lowerLoopClosures } from "./loop-closures"
import { lowerNamedFunctions } from "./named-functions"
import { lowerObjectLiterals } from "./object-literals"
import { lowerOperators } from "./operators"
import { lowerOptionalChains } from "./optional-chains"
import { lowerParameters } from "./parameters"
import { lowerThis } from "./this"
import { dropUnusedFeatures } from "./unused-features"

export function lower(unit: Unit): void {
  unit.run(
    lowerOptionalChains,
    lowerObjectLiterals,
    lowerClasses,
    lowerNamedFunctions,
    lowerParameters,
    lowerThis,
    lowerArrowConstants,
    lowerLabels,
    lowerDoWhile,
    lowerDestructuring,
  )
  dropUnusedFeatures(unit)
  unit.run(lowerCompoundAssignments, lowerOperators, lowerBuiltIns, lowerLoopClosures)
}
