import { clearEvents, eventBytes, events } from "../../src/engine/rules/events"

/** Calls `step` for `count` ticks or until it ends the run. Returns the kinds of the events, and the last outcome. */
export function runTicks(count, step) {
  const seen = []
  let outcome = 0
  for (let tick = 0; tick < count && !outcome; tick++) {
    clearEvents()
    outcome = step(tick)
    for (let at = 0; at < eventBytes; at += 2) seen.push(events[at])
  }
  return { seen, outcome }
}
