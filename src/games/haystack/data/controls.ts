import { controls, TWO_PADS } from "pocket-arcade/assets"
import { Button, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { Action } from "../rules/constants"

type Bindings = [Button, number][]

const FIRST: Bindings = [
  [Button.Left, Action.Left],
  [Button.Right, Action.Right],
  [Button.Down, Action.Unload],
]
const SECOND: Bindings = TWO_PADS
  ? [
      [Button.Left2, Action.Left2],
      [Button.A, Action.Right2],
      [Button.B, Action.Unload2],
    ]
  : [
      [Button.B, Action.Left2 | Action.Push2],
      [Button.A, Action.Right2 | Action.Push2],
    ]
/** Up is the one button that neither player uses. It must be held, since a thumb can roll over it. */
const PAUSE_TICKS = TICKS_PER_SECOND / 2

export const ONE_PLAYER_CONTROLS = controls([...FIRST, [Button.A, Action.Unload]], Button.B)
export const TWO_PLAYER_CONTROLS = controls(FIRST.concat(SECOND), Button.Up, PAUSE_TICKS)
