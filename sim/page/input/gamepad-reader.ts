// A browser lists wheels, keyboards and adapters as gamepads too, with axes and buttons that rest anywhere.
import type { Control, Direction, Side } from "./controls"

/** The share of a stick's travel that counts as a press. */
const STICK_THRESHOLD = 0.5
const CENTRE_TOLERANCE = 0.25

// Indexes in the Gamepad API's standard layout.
const SOUTH = 0
const EAST = 1
const START = 9
const DIRECTIONS: { direction: Direction; button: number; axis: number; sign: number }[] = [
  { direction: "up", button: 12, axis: 1, sign: -1 },
  { direction: "right", button: 15, axis: 0, sign: 1 },
  { direction: "down", button: 13, axis: 1, sign: 1 },
  { direction: "left", button: 14, axis: 0, sign: -1 },
]
const RIGHT_STICK_AXES_AT = 2
/** Without a known layout, Linux gives a pad with two sticks and two triggers its d-pad as two more axes. */
const LINUX_DPAD_AXES_AT = 6

/** A hat switch is one axis, with eight directions from -1 (up) clockwise to 1. It rests beyond 1. */
const HAT_STEP = 2 / 7
const HAT_POSITIONS = 8

class Axis {
  isHat = false
  private value?: number
  /** The end that it was first seen at. It may rest there, so that end counts only once it has rested mid-way. */
  private ignoredSign = 0

  update(value: number): void {
    if (this.value === undefined) this.ignoredSign = Math.abs(value) > STICK_THRESHOLD ? Math.sign(value) : 0
    else if (Math.max(Math.abs(value), Math.abs(this.value)) < CENTRE_TOLERANCE) this.ignoredSign = 0
    this.isHat ||= value > 1 + HAT_STEP / 2
    this.value = value
  }

  isPushed(sign: number): boolean {
    return !this.isHat && sign !== this.ignoredSign && this.value! * sign > STICK_THRESHOLD
  }

  /** `quarterTurns` is clockwise from up. A diagonal points both ways. */
  hatPoints(quarterTurns: number): boolean {
    const steps = (this.value! + 1) / HAT_STEP
    const position = Math.round(steps)
    if (!this.isHat || position >= HAT_POSITIONS || Math.abs(steps - position) > 0.25) return false
    return (position - 2 * quarterTurns + 1 + HAT_POSITIONS) % HAT_POSITIONS <= 2
  }
}

/** Follows one gamepad from the moment that it is listed. */
export class GamepadReader {
  private axes: Axis[] = []
  /** Buttons that have been down ever since then, as a switch may be. */
  private stuck: Set<number>

  constructor({ buttons, mapping }: Gamepad) {
    this.stuck = new Set(mapping === "standard" ? [] : buttons.keys())
  }

  /** Call once a frame. With `isAlone`, the right stick steers the right-hand player. */
  read({ buttons, axes, mapping }: Gamepad, side: Side, isAlone: boolean): Control[] {
    axes.forEach((value, index) => (this.axes[index] ??= new Axis()).update(value))
    for (const index of this.stuck) if (!buttons[index]?.pressed) this.stuck.delete(index)
    const isDown = (index: number): boolean => buttons[index]?.pressed && !this.stuck.has(index)
    const isStandard = mapping === "standard"

    const held: Control[] = []
    DIRECTIONS.forEach(({ direction, button, axis, sign }, quarterTurns) => {
      const isPushed = (axesAt: number): boolean => this.axes[axesAt + axis]?.isPushed(sign)
      const onOtherDpad =
        this.axes.some((each) => each.hatPoints(quarterTurns)) ||
        (axes.length === LINUX_DPAD_AXES_AT + 2 && isPushed(LINUX_DPAD_AXES_AT))
      if (isDown(button) || isPushed(0) || onOtherDpad) held.push({ kind: "move", side, direction })
      // In another layout these axes may be triggers.
      if (isAlone && isStandard && isPushed(RIGHT_STICK_AXES_AT))
        held.push({ kind: "move", side: "right", direction })
    })
    if (isDown(SOUTH)) held.push({ kind: "act", side })
    if (isDown(EAST)) held.push({ kind: "back" })
    // A small pad has Start as its last button.
    const start = isStandard ? START : Math.min(START, buttons.length - 1)
    if (start > EAST && isDown(start)) held.push({ kind: "escape" })
    return held
  }
}
