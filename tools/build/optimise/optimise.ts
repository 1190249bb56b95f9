import type { Bytecode } from "../compile/compile"
import { arrange } from "./arrange"
import { absorbConsumer, skipKnownTests } from "./branches"
import { type Routine, tidy } from "./code"
import { inlinePackedData } from "./constants"
import { Flow } from "./flow"
import { forwardStore } from "./forward"
import { readImage, writeImage } from "./image"
import { inlineCalls, inlineHotCalls } from "./inline"
import { pinSlots } from "./pin"
import { renumber } from "./renumber"
import { dropUnnamedMethods } from "./shake"
import { simplify } from "./simplify"
import { packSlots } from "./slots"
import { packStrings } from "./strings"

const REWRITES = [simplify, skipKnownTests, absorbConsumer, forwardStore]

/** Rewrites statements until none changes. */
function improve(routine: Routine): void {
  for (let changed = true; changed;) {
    changed = false
    tidy(routine)
    let flow = new Flow(routine)
    for (const statement of routine.body.toReversed()) {
      while (flow.reaches(statement) && REWRITES.some((apply) => apply(statement, flow))) {
        changed = true
        tidy(routine)
        flow = new Flow(routine)
      }
    }
  }
}

/** Makes a compiled program smaller and quicker, for the same firmware. See docs/optimiser.md. */
export function optimise(bytecode: Bytecode): Bytecode {
  const unit = readImage(bytecode)
  inlinePackedData(unit)
  pinSlots(unit)
  unit.routines.forEach(improve)
  inlineCalls(unit, dropUnnamedMethods(unit), improve)
  inlineHotCalls(unit, improve)
  // Again, to leave out the functions that are now inlined.
  renumber(unit, dropUnnamedMethods(unit))
  packStrings(unit)
  for (const routine of unit.routines) {
    packSlots(routine)
    routine.body.forEach(simplify)
    tidy(routine)
    arrange(routine)
  }
  return writeImage(unit)
}
