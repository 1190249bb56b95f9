import type { Control, Direction, Side } from "./controls"
import type { Presses } from "./presses"

/** The share of a stick's travel that counts as a press. */
const STICK_THRESHOLD = 0.5

// Indexes in the Gamepad API's standard layout.
const SOUTH = 0
const EAST = 1
const START = 9
const DIRECTIONS: { direction: Direction; button: number; axis: number; sign: number }[] = [
  { direction: "up", button: 12, axis: 1, sign: -1 },
  { direction: "down", button: 13, axis: 1, sign: 1 },
  { direction: "left", button: 14, axis: 0, sign: -1 },
  { direction: "right", button: 15, axis: 0, sign: 1 },
]
const RIGHT_STICK_AXES_AT = 2

/** The first gamepad is the left player and the second the right. Alone, its right stick is the right one. */
export class Gamepads {
  count = 0
  private down = new Set<string>()

  constructor(private presses: Presses) {}

  /** The API has no events for buttons, so call this every frame. */
  poll(): void {
    // A page that is not served securely has no `getGamepads` in some browsers.
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null).slice(0, 2) as Gamepad[]
    const down = new Set<string>()
    pads.forEach((pad, player) => {
      for (const control of heldControls(pad, player ? "right" : "left", pads.length === 1)) {
        const source = `gamepad ${pad.index} ${Object.values(control)}`
        if (!this.down.has(source) && !down.has(source)) this.presses.press(source, control)
        down.add(source)
      }
    })
    for (const source of this.down) if (!down.has(source)) this.presses.release(source)
    this.down = down
    this.count = pads.length
  }
}

function* heldControls({ buttons, axes, mapping }: Gamepad, side: Side, isAlone: boolean): Iterable<Control> {
  for (const { direction, button, axis, sign } of DIRECTIONS) {
    if (buttons[button]?.pressed || axes[axis] * sign > STICK_THRESHOLD)
      yield { kind: "move", side, direction }
    // In another layout these axes may be triggers, which rest at one end.
    if (isAlone && mapping === "standard" && axes[RIGHT_STICK_AXES_AT + axis] * sign > STICK_THRESHOLD) {
      yield { kind: "move", side: "right", direction }
    }
  }
  if (buttons[SOUTH]?.pressed) yield { kind: "act", side }
  if (buttons[EAST]?.pressed) yield { kind: "back" }
  if (buttons[START]?.pressed) yield { kind: "escape" }
}
