import { controls, TWO_PADS } from "pocket-arcade/assets"
import { Button, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { Action } from "../rules/constants"

// Pause is a sideways button, which moves no lift. It must be held, since a thumb can roll over it. A and B
// held together pause too, as input files expect; see rules/steering.ts.
export const CONTROLS = controls(
  [
    [Button.Up, Action.LeftUp],
    [Button.Down, Action.LeftDown],
    [TWO_PADS ? Button.Up2 : Button.A, Action.RightUp],
    [Button.B, Action.RightDown],
  ],
  TWO_PADS ? Button.A : Button.Left,
  TICKS_PER_SECOND / 2,
  { alsoWith: Button.A | Button.B, alsoGives: TWO_PADS ? Action.PauseChord : 0 },
)
