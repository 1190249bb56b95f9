import type { Board } from "../../sim/board"

const SPRIG = "sprig"

/** What a maker should be told before flashing this board. */
export function notesOn(board: Board): string[] {
  const addBuzzer = 'Wire a passive buzzer between a free pin and GND, and add "buzzer": PIN to'
  if (board.name === SPRIG && board.buzzer === undefined) {
    return [
      "A Sprig is silent without an added buzzer: its amplifier takes I2S, which the firmware lacks. " +
        `${addBuzzer} a copy of its board file.`,
    ]
  }
  return board.buzzer === undefined ? [`${board.title} is silent. ${addBuzzer} its board file.`] : []
}
