import { consoleState } from "../../program/inspect"
import type { Simulator } from "../simulator"
import { byId, element, setText } from "../views/dom"
import type { View } from "../views/view"

const FIELDS = ["screen", "game", "mode", "level", "tick", "score", "lives", "hash"] as const

/** What `run --json` prints. */
export function stateView(simulator: Simulator): View {
  const cells = FIELDS.map((field) => element("dd", { "data-field": field }))
  byId("state").append(...FIELDS.map((field, at) => element("div", {}, element("dt", {}, field), cells[at])))
  return () => {
    const state = simulator.session && consoleState(simulator.session.handheld)
    FIELDS.forEach((field, at) => setText(cells[at], String(state?.[field] ?? "–")))
  }
}
