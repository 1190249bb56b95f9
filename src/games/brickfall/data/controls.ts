import { Button } from "../../../engine/input"
import { controls } from "../../../pack/controls"
import { Action } from "../rules/constants"

export const CONTROLS = controls(
  [
    [Button.Left, Action.Left],
    [Button.Right, Action.Right],
    [Button.A, Action.Launch],
  ],
  Button.B,
)
