import { absorbConsumer, skipKnownTests } from "./branches"
import { type Routine, tidy } from "./code"
import { Flow } from "./flow"
import { forwardStore } from "./forward"
import { simplify } from "./simplify"

const REWRITES = [simplify, skipKnownTests, absorbConsumer, forwardStore]

/** Rewrites statements until none changes. */
export function improve(routine: Routine): void {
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
