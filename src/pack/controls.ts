// Control tables, and the prompts that are read from them so that no help can disagree with the buttons.
import { ControlsAt } from "../engine/formats"
import { actionsFor, pauseChord } from "../engine/platform/controls"
import { Button, GAME_BUTTONS } from "../engine/platform/input"
import { times } from "./art"
import { TWO_PADS } from "./pads"
import { buttonIcon } from "./prompts"

export interface PauseOptions {
  /** Buttons that also pause when they are held together. Prompts do not name them. */
  alsoWith?: number
  /** An action that those buttons give while all of them are down, so that the rules can undo what the first did. */
  alsoGives?: number
  /** Buttons that do nothing if they are down while pause is held. */
  mutes?: number
}

/**
 * The table from buttons to a mode's actions. Each binding is `[button, action]`. Pause needs all of
 * `pauseButtons` held for `pauseTicks`. Give it a button that play never uses: for 1 tick, or for half a second
 * where two play or a thumb can roll over it.
 */
export function controls(
  bindings: [button: number, action: number][],
  pauseButtons: number,
  pauseTicks = 1,
  { alsoWith = pauseButtons, alsoGives = 0, mutes = 0 }: PauseOptions = {},
): Buffer {
  const actionsOf = (held: number): number =>
    bindings.reduce((actions, [button, action]) => (held & button ? actions | action : actions), 0)
  const halves = [0, 4].flatMap((shift) => times(ControlsAt.HighButtons, (held) => actionsOf(held << shift)))
  if ((pauseButtons | alsoWith) & ~GAME_BUTTONS)
    throw new Error("Start always pauses, and few boards have it; pause with another button")
  return Buffer.from([...halves, pauseButtons, pauseTicks, alsoWith, alsoGives, mutes])
}

const BUTTONS = times(TWO_PADS ? 8 : 6, (index) => 1 << index)

/** Each of the board's buttons that gives this action. */
export function buttonsFor(table: Buffer, action: number): number[] {
  return BUTTONS.filter((button) => actionsFor(table, button) & action)
}

/** A picture of the button for an action, or of each if there are several, to stand in a line of text. */
export function actionPrompt(table: Buffer, action: number): string {
  const buttons = buttonsFor(table, action)
  if (!buttons.length) throw new Error(`no button of this board gives the action ${action}`)
  return buttons.map(buttonIcon).join(" OR ")
}

/** The buttons for two opposite moves. A and B show no direction, so each is followed by one of `arrows`. */
export function steeringPrompt(
  table: Buffer,
  first: number,
  second: number,
  arrows: "←→" | "↑↓" | "↓↑",
): string {
  const buttons = buttonsFor(table, first)[0] | buttonsFor(table, second)[0]
  if (TWO_PADS || buttons < Button.A) return buttonIcon(buttons)
  return `${actionPrompt(table, first)}${arrows[0]} ${actionPrompt(table, second)}${arrows[1]}`
}

/** How to pause, with HOLD if it takes a long press. `show` can replace the pictures where they do not fit. */
export function pausePrompt(table: Buffer, show = buttonIcon): string {
  const chord = pauseChord(table)
  const buttons = BUTTONS.filter((button) => chord & button).map(show)
  return (table[ControlsAt.PauseTicks] > 1 ? "HOLD " : "") + buttons.join(" + ")
}

/** For `pausePrompt`: an arrow for a button of the left pad, which is no taller than small text. */
export function arrowOrIcon(button: number): string {
  return "↑↓←→"[BUTTONS.indexOf(button)] ?? buttonIcon(button)
}
