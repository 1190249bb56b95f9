import type { Gamepads } from "../input/gamepads"
import type { KeyLabels } from "../input/key-labels"
import { comingPlay } from "../input/keys-in-play"
import { keysOnButton, type LegendEntry, legendFor } from "../input/prompts"
import type { Simulator } from "../simulator"
import { type Situation, situationOf } from "../situation"
import { byId, element, setText } from "./dom"
import { type View, whenChanged } from "./view"

function item([groups, does]: LegendEntry): HTMLElement {
  const keys = groups.flatMap((group, index) => [
    ...(index ? [element("i", {}, "or")] : []),
    ...group.map((key) => element("kbd", {}, key)),
  ])
  return element("li", {}, ...keys, element("span", {}, does))
}

/** A button's second label. */
function labelInPlay(button: HTMLElement): HTMLElement {
  const label = button.querySelector<HTMLElement>(".in-play")
  return label ?? button.appendChild(element("kbd", { class: "in-play", "aria-hidden": "true" }))
}

/** What each key does now, and in the play that the screen teaches: under the handheld, and on its buttons. */
export function legendView(simulator: Simulator, gamepads: Gamepads, labels: KeyLabels): View {
  const [show, showInPlay] = ["legend", "keys-in-play"].map((id) =>
    whenChanged((entries: LegendEntry[]) => byId(id).replaceChildren(...entries.map(item))),
  )
  const labelOf = (code: string): string => labels.labelOf(code)
  return () => {
    if (!simulator.session) return
    const { handheld } = simulator.session
    const situation = situationOf(handheld)
    const entries = legendFor(situation, labelOf)
    if (gamepads.count) entries.push([[], gamepads.count > 1 ? "Two gamepads" : "One gamepad"])
    show(entries)
    const coming = comingPlay(handheld, situation)
    const inPlay: LegendEntry[] = coming
      ? [[[], coming.heading], ...legendFor(coming.situation, labelOf)]
      : []
    if (coming && gamepads.count)
      inPlay.push([[], gamepads.count > 1 ? "Or a gamepad each" : "Or a stick each"])
    showInPlay(inPlay)
    for (const button of document.querySelectorAll<HTMLElement>("[data-bit]")) {
      const keysIn = (where: Situation): string =>
        keysOnButton(Number(button.dataset.bit), where, labelOf).join(" ")
      setText(button.querySelector("kbd")!, keysIn(situation))
      setText(labelInPlay(button), coming ? keysIn(coming.situation) : "")
    }
    byId("asleep").hidden = !situation.asleep
  }
}
