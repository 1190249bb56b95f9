import type { Simulator } from "../simulator"
import { byId, setText } from "../views/dom"
import type { View } from "../views/view"

const NO_FOCUS = "Click here to use the keys"

/** All that a player is told: that the game is loading, that it lacks the keys, or why it has stopped. */
export function statusView(simulator: Simulator): View {
  const hasMouse = matchMedia("(hover: hover)")
  const isStopped = (): boolean => !simulator.running || !simulator.session
  setText(byId("tag"), NO_FOCUS)
  byId("dismiss").onclick = () => {
    simulator.problem = undefined
    if (isStopped()) void simulator.chooseBoard()
  }
  return () => {
    const { work, problem } = simulator
    byId("work").hidden = !work
    byId("tag").hidden = document.hasFocus() || !hasMouse.matches
    byId("problem").hidden = !problem
    setText(byId("problem-text"), problem ?? "")
    setText(byId("dismiss"), isStopped() ? "Start again" : "Dismiss")
  }
}
