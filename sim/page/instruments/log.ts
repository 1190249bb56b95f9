import type { LogLine } from "../session"
import type { Simulator } from "../simulator"
import { byId, element } from "../views/dom"
import type { View } from "../views/view"

const SHOWN_LINES = 100

/** What a game has printed with `console.log`, up to the tick on screen. */
export function logView(simulator: Simulator): View {
  const list = byId("log")
  let newest: LogLine | undefined
  return () => {
    const lines = simulator.session?.logSoFar() ?? []
    if (lines.at(-1) === newest) return
    newest = lines.at(-1)
    byId("log-section").hidden = !newest
    list.replaceChildren(...lines.slice(-SHOWN_LINES).map(({ text }) => element("li", {}, text)))
    list.scrollTop = list.scrollHeight
  }
}
