import { controls } from "pocket-arcade/assets"
import { Button } from "pocket-arcade/rules"
import { Action } from "../rules/constants"

export const CONTROLS = controls(
  [
    [Button.Left, Action.Left],
    [Button.Right, Action.Right],
    [Button.A, Action.Launch],
  ],
  Button.B,
)
