import { movesSideways } from "../input/controls"
import type { Gamepads } from "../input/gamepads"
import type { Simulator } from "../simulator"
import { type Situation, situationOf } from "../situation"
import { byId, element } from "./dom"
import { type View, whenChanged } from "./view"

/** Groups of keys, any of which does the thing. */
type Entry = [keys: string[], does: string]

const ALL_WAYS = ["← ↑ ↓ →", "W A S D"]
const ESCAPE_DOES: Record<string, string | undefined> = { launcher: "Settings", pause: "Continue" }

function entriesFor({ play, screen, twoPads }: Situation): Entry[] {
  if (screen === "demo") return [[["Enter"], "Leave the demo"]]
  if (!play) {
    return [
      [ALL_WAYS, "Choose"],
      [["Enter"], "Confirm"],
      [["Esc"], ESCAPE_DOES[screen] ?? "Back"],
    ]
  }
  const pause: Entry = [["Esc"], "Pause"]
  if (!play.twoHanded) return [[ALL_WAYS, "Move"], [["X", "Space"], "Launch or unload"], pause]
  if (!movesSideways(play)) return [[["W S"], "Left worker"], [["↑ ↓"], "Right worker"], pause]
  return [
    [["A D"], "Left player"],
    [["S", "Space"], "Unload"],
    [["← →"], "Right player"],
    twoPads ? [["↓", "Enter"], "Unload"] : [["←"], "Push the basket to unload"],
    pause,
  ]
}

function item([groups, does]: Entry): HTMLElement {
  const keys = groups.flatMap((group, index) => [
    ...(index ? [element("i", {}, "or")] : []),
    ...group.split(" ").map((key) => element("kbd", {}, key)),
  ])
  return element("li", {}, ...keys, element("span", {}, does))
}

export function legendView(simulator: Simulator, gamepads: Gamepads): View {
  const show = whenChanged((entries: Entry[]) => byId("legend").replaceChildren(...entries.map(item)))
  return () => {
    if (!simulator.session) return
    const entries = entriesFor(situationOf(simulator.session.handheld))
    if (gamepads.count) entries.push([[], gamepads.count > 1 ? "Two gamepads" : "One gamepad"])
    show(entries)
  }
}
