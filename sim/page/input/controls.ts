// What a key or a gamepad's button means, and the board's buttons that it maps to in each situation.
import { ControlsAt, PAUSE } from "../../../src/engine/formats"
import { actionsFor } from "../../../src/engine/platform/controls"
import { BUTTON_BITS } from "../../handheld/board"
import { isIdle, type Play, type Situation } from "../situation"

export type Side = "left" | "right"
export type Direction = "up" | "down" | "left" | "right"

type Meaning =
  /** `side` matters only where there are two to steer. */
  | { kind: "move"; side: Side; direction: Direction }
  /** Confirms in a menu, and launches or unloads in play. */
  | { kind: "act"; side: Side }
  | { kind: "back" }
  /** B, in a game that has a use for it. It does nothing in a menu. */
  | { kind: "second" }
  /** Pauses in play, and goes back in a menu. */
  | { kind: "escape" }
  /** One of the board's own. */
  | { kind: "button"; bit: number }
  /** Any other key, or a click. It only wakes the console, or ends the demo. */
  | { kind: "other" }

/** What a key does on the initials page, in place of its meaning. */
interface Typing {
  /** A capital, or a backspace. */
  letter?: string
  finishes?: true
}

export type Control = Meaning & Typing

export function buttonsFor(control: Control, situation: Situation): number {
  const { play, twoPads } = situation
  if (control.kind === "button") return control.bit
  if (isIdle(situation)) return menuButtons(control)
  if (control.letter && situation.takesLetters) return BUTTON_BITS.a
  if (control.finishes && situation.takesLetters) return BUTTON_BITS.b
  if (control.kind === "other" || (control.kind === "second" && !play)) return 0
  // Start also passes the pause menu's guard against a second player's presses.
  if (control.kind === "escape" && situation.screen === "pause") return BUTTON_BITS.b | BUTTON_BITS.start
  if (!play) return menuButtons(control)
  if (control.kind === "move" && pausesWhenHeld(BUTTON_BITS[control.direction], play)) {
    return BUTTON_BITS[control.direction]
  }
  const buttons = play.twoHanded ? twoHandedButtons(control, play, twoPads) : oneHandedButtons(control)
  // A board pauses at a touch of a button that the mode has no use for. A stray key must not.
  return actionsFor(play.controls, buttons) & PAUSE && !pausesWhenHeld(buttons, play) ? 0 : buttons
}

/** The game's screen names such a direction, so its keys must do as it says. */
function pausesWhenHeld(bit: number, { controls }: Play): boolean {
  return actionsFor(controls, bit) === PAUSE && controls[ControlsAt.PauseTicks] > 1
}

function menuButtons(control: Control): number {
  if (control.kind === "move") return BUTTON_BITS[control.direction]
  return control.kind === "act" ? BUTTON_BITS.a : BUTTON_BITS.b
}

function oneHandedButtons(control: Control): number {
  return control.kind === "escape" ? 0 : menuButtons(control)
}

/** Whether the two of a two-handed mode move left and right, and not up and down. */
function movesSideways({ controls }: Play): boolean {
  return (actionsFor(controls, BUTTON_BITS.left) & ~PAUSE) !== 0
}

function twoHandedButtons(control: Control, play: Play, twoPads: boolean): number {
  const sideways = movesSideways(play)
  let buttons = 0
  if (control.kind === "move") buttons = steer(control.side, control.direction, sideways, twoPads)
  if (control.kind === "act" && sideways) buttons = steer(control.side, "down", sideways, twoPads)
  // A button that does nothing by itself can still be half of the pause.
  return actionsFor(play.controls, buttons) ? buttons : 0
}

function steer(side: Side, direction: Direction, sideways: boolean, twoPads: boolean): number {
  if (side === "left") return BUTTON_BITS[direction]
  if (twoPads) return BUTTON_BITS[`${direction}2`]
  const { a, b } = BUTTON_BITS
  const onSixButtons: Partial<Record<Direction, number>> = sideways
    ? { left: b, right: a }
    : { up: a, down: b }
  return onSixButtons[direction] ?? 0
}
