// The legend and the labels on the drawn buttons. Both ask `buttonsFor` and the mode's control table what each
// key does, so they cannot disagree with the game.
import { PAUSE } from "../../../src/engine/formats"
import { actionsFor } from "../../../src/engine/platform/controls"
import { BUTTON_BITS } from "../../handheld/board"
import type { Play, Situation } from "../situation"
import { buttonsFor, type Control } from "./controls"
import { controlFor, KEYS } from "./keyboard"

/** Groups of keys, any of which does the thing. */
export type LegendEntry = [keys: string[][], does: string]
type LabelOf = (code: string) => string

interface Key {
  label: string
  control: Control
  buttons: number
}

const ESCAPE_DOES: Record<string, string | undefined> = {
  launcher: "Settings",
  pause: "Continue",
  initials: "Done",
  "game-over": "Quit",
  victory: "Quit",
}
const ANY_KEY = [["Any key"]]
const USUAL_NAMES: Partial<Record<Control["kind"], string>> = { act: "Action", second: "Second action" }
const SIDE_NAMES = ["Left", "Right"]
const TYPING: LegendEntry[] = [
  [[["A–Z"]], "Type"],
  [[["Backspace"]], "Erase"],
]
/** One only duplicates Enter, and the other only types. */
const UNLISTED = ["NumpadEnter", "Backspace"]

/** The keys, but for those that are typing letters. */
function keysIn(situation: Situation, labelOf: LabelOf): Key[] {
  return Object.keys(KEYS)
    .filter((code) => !UNLISTED.includes(code))
    .map((code) => {
      const control = controlFor(code, labelOf(code))
      return { label: labelOf(code), control, buttons: buttonsFor(control, situation) }
    })
    .filter(({ control }) => !(situation.takesLetters && control.letter))
    .filter(({ control }) => control.kind !== "second" || situation.play)
}

function useInMenu({ buttons }: Key, { screen }: Situation): string {
  if (buttons === BUTTON_BITS.a) return screen === "initials" ? "Next letter" : "Confirm"
  return buttons & BUTTON_BITS.b ? (ESCAPE_DOES[screen] ?? "Back") : "Choose"
}

function useInPlay(
  { control, buttons }: Key,
  { controls, actionNames, twoHanded, sideNames }: Play,
): string | undefined {
  if (control.kind === "escape") return "Pause"
  const actions = actionsFor(controls, buttons) & ~PAUSE
  if (!actions) return undefined
  const name = actionNames.find(([named]) => named & actions)?.[1] ?? USUAL_NAMES[control.kind] ?? "Move"
  if (!twoHanded || !("side" in control)) return name
  return `${(sideNames ?? SIDE_NAMES)[control.side === "left" ? 0 : 1]}: ${name.toLowerCase()}`
}

/** Each hand's direction keys go together, and any other key stands alone. */
function grouped(keys: Key[]): string[][] {
  const groups = new Map<string, string[]>()
  for (const { label, control } of keys) {
    const group = control.kind === "move" ? control.side : label
    groups.set(group, [...(groups.get(group) ?? []), label])
  }
  return [...groups.values()]
}

export function legendFor(situation: Situation, labelOf: LabelOf): LegendEntry[] {
  const { play, screen, asleep, takesLetters } = situation
  if (asleep) return [[ANY_KEY, "Wake"]]
  if (screen === "demo") return [[ANY_KEY, "Leave the demo"]]
  const uses = new Map<string, Key[]>()
  for (const key of keysIn(situation, labelOf)) {
    const use = play
      ? useInPlay(key, play)
      : screen === "hardware-check"
        ? "Hold to leave"
        : useInMenu(key, situation)
    if (use) uses.set(use, [...(uses.get(use) ?? []), key])
  }
  const entries = [...uses].map(([use, keys]): LegendEntry => [grouped(keys), use])
  if (play?.twoHanded) {
    const order = ([, use]: LegendEntry): number =>
      [...(play.sideNames ?? SIDE_NAMES), "Pause"].indexOf(use.split(":")[0])
    entries.sort((a, b) => order(a) - order(b))
  }
  return takesLetters ? [...TYPING, ...entries] : entries
}

/** The keys that work one of the board's buttons now: the first of each hand's. */
export function keysOnButton(bit: number, situation: Situation, labelOf: LabelOf): string[] {
  const { play } = situation
  const keys = keysIn(situation, labelOf)
  const actions = bit === BUTTON_BITS.start ? PAUSE : play && actionsFor(play.controls, bit)
  if (play && actions === 0) return []
  const working = keys.filter(({ buttons, control }) =>
    play && actions === PAUSE ? control.kind === "escape" : buttons & bit,
  )
  const moves = working.filter(({ control }) => control.kind === "move")
  return (moves.length ? moves : working.slice(0, 1)).map(({ label }) => label)
}
