import { type Board, isSpi } from "../../sim/handheld/board"
import { BUZZER_ADVICE } from "./connections"
import { pinWarnings } from "./pin-faults"

const SPRIG = "sprig"
const PICOSYSTEM = "picosystem"

/** What a maker should be told before flashing this board. */
export function notesOn(board: Board): string[] {
  const boot =
    board.name === PICOSYSTEM ? ["A PicoSystem has no BOOTSEL button: hold X while switching it on."] : []
  return [...warningsOn(board), ...soundNotes(board), ...boot]
}

/** Wiring that can work, but needs care. */
export function warningsOn(board: Board): string[] {
  const { display } = board
  const warnings = pinWarnings(board)
  if (isSpi(display) && display.pins.cs === undefined && display.pins.reset === undefined) {
    warnings.push(
      "display.pins: with neither cs nor reset, a glitch on the clock at power-on leaves the panel blank. " +
        "Wire one of them if that happens.",
    )
  }
  return warnings.map((warning) => `Warning: ${warning}`)
}

function soundNotes(board: Board): string[] {
  const addBuzzer = 'Wire a buzzer between a free pin and GND, and add "buzzer": PIN to'
  if (board.name === SPRIG && board.buzzer === undefined) {
    return [
      "A Sprig is silent without an added buzzer: its amplifier takes I2S, which the firmware lacks. " +
        `${addBuzzer} a copy of its board file. ${BUZZER_ADVICE}`,
    ]
  }
  return board.buzzer === undefined
    ? [`${board.name} is silent. ${addBuzzer} its board file. ${BUZZER_ADVICE}`]
    : []
}
