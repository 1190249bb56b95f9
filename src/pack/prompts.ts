// A picture of buttons is one character, so that it can stand in any line of text. button-art.ts draws it.
import { Button, GAME_BUTTONS } from "../engine/platform/input"

/** The start of Unicode's private use area. */
const FIRST_ICON = 0xe000

/** The character that is drawn as a picture of these `Button` bits. */
export function buttonIcon(buttons: number): string {
  return String.fromCharCode(FIRST_ICON + buttons)
}

/** The buttons that a character pictures, or 0 if it is an ordinary one. */
export function iconButtons(character: string): number {
  const buttons = character.charCodeAt(0) - FIRST_ICON
  return buttons > 0 && buttons <= GAME_BUTTONS ? buttons : 0
}

/** A footer that says what A and B do. */
export function hints(onA: string, onB?: string): string {
  return `${buttonIcon(Button.A)} ${onA}` + (onB ? `   ${buttonIcon(Button.B)} ${onB}` : "")
}
