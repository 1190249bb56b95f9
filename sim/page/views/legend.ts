import type { Gamepads } from "../input/gamepads"
import type { KeyLabels } from "../input/key-labels"
import { keysOnButton, type LegendEntry, legendFor } from "../input/prompts"
import type { Simulator } from "../simulator"
import { situationOf } from "../situation"
import { byId, element, setText } from "./dom"
import { type View, whenChanged } from "./view"

function item([groups, does]: LegendEntry): HTMLElement {
  const keys = groups.flatMap((group, index) => [
    ...(index ? [element("i", {}, "or")] : []),
    ...group.map((key) => element("kbd", {}, key)),
  ])
  return element("li", {}, ...keys, element("span", {}, does))
}

/** What each key does now: under the handheld, and on its buttons. */
export function legendView(simulator: Simulator, gamepads: Gamepads, labels: KeyLabels): View {
  const show = whenChanged((entries: LegendEntry[]) => byId("legend").replaceChildren(...entries.map(item)))
  const labelOf = (code: string): string => labels.labelOf(code)
  return () => {
    if (!simulator.session) return
    const situation = situationOf(simulator.session.handheld)
    const entries = legendFor(situation, labelOf)
    if (gamepads.count) entries.push([[], gamepads.count > 1 ? "Two gamepads" : "One gamepad"])
    show(entries)
    for (const button of document.querySelectorAll<HTMLElement>("[data-bit]")) {
      const keys = keysOnButton(Number(button.dataset.bit), situation, labelOf)
      setText(button.querySelector("kbd")!, keys.join(" "))
    }
    byId("asleep").hidden = !situation.asleep
  }
}
