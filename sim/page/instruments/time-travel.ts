import { TICKS_PER_SECOND } from "../../../src/engine/rules/outcome"
import type { Simulator } from "../simulator"
import { byId, setText } from "../views/dom"
import type { View } from "../views/view"

export function timeTravelView(simulator: Simulator): View {
  const scrubber = byId<HTMLInputElement>("scrubber")
  const speed = byId<HTMLSelectElement>("speed")
  byId("run").onclick = () => simulator.setRunning(!simulator.running)
  byId("step").onclick = () => simulator.step()
  byId("step-back").onclick = () => simulator.seek((simulator.session?.timeline.tick ?? 0) - 1)
  byId("power").onclick = () => void simulator.chooseBoard(simulator.boardId)
  speed.onchange = () => (simulator.pacer.speed = Number(speed.value))
  scrubber.onpointerdown = () => simulator.setRunning(false)
  scrubber.oninput = () => simulator.seek(scrubber.valueAsNumber)

  return () => {
    if (!simulator.session) return
    const { first, last, tick } = simulator.session.timeline
    setText(byId("run"), simulator.running ? "Pause" : "Play")
    Object.assign(scrubber, { min: first, max: last, value: tick })
    setText(byId("time-ago"), tick === last ? "now" : `−${((last - tick) / TICKS_PER_SECOND).toFixed(2)} s`)
  }
}
