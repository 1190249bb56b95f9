import type { Bytecode } from "../compile/compile"
import { arrange } from "./arrange"
import { tidy } from "./code"
import { inlinePackedData } from "./constants"
import { isOfGame } from "./expand"
import { reuseFields } from "./fields"
import { inlineHotCalls } from "./hot-calls"
import { readImage, writeImage } from "./image"
import { improve } from "./improve"
import { inlineCalls } from "./inline"
import { pinSlots } from "./pin"
import { renumber } from "./renumber"
import { dropUnnamedMethods } from "./shake"
import { simplify } from "./simplify"
import { packSlots } from "./slots"
import { packStrings } from "./strings"

/**
 * Makes a compiled program smaller and quicker, for the same firmware. See docs/optimiser.md. With `isTight`, the
 * games' loops get no copies of what they call.
 */
export function optimise(bytecode: Bytecode, isTight = false): Bytecode {
  const unit = readImage(bytecode)
  inlinePackedData(unit)
  for (const routine of unit.routines) pinSlots(unit, routine)
  unit.routines.forEach(improve)
  inlineCalls(unit, dropUnnamedMethods(unit))
  inlineHotCalls(unit, dropUnnamedMethods(unit), isTight)
  // Again, to leave out the functions that are now inlined.
  renumber(unit, dropUnnamedMethods(unit))
  packStrings(unit)
  for (const routine of unit.routines) {
    if (isOfGame(routine)) reuseFields(routine)
    packSlots(routine)
    routine.body.forEach(simplify)
    tidy(routine)
    arrange(routine)
  }
  return writeImage(unit)
}
