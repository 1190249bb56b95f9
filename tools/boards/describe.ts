import { type Board, hasTwoPads } from "../../sim/board"
import { PANEL_NAMES } from "./connections"
import { notesOn } from "./notes"
import { alignColumns, pinTable } from "./pin-table"
import { GROUND_NOTE } from "./wiring-page"

/** A line for each board, and then whatever a maker should know about any of them. */
export function listBoards(boards: Board[]): string {
  const rows = boards.map((board) => [
    board.name,
    board.title,
    PANEL_NAMES[board.display.controller],
    hasTwoPads(board) ? "two pads" : "pad, A, B",
    board.buzzer === undefined ? "silent" : "buzzer",
  ])
  const table = alignColumns([["NAME", "HANDHELD", "PANEL", "BUTTONS", "SOUND"], ...rows])
  return [...table, "", ...boards.flatMap(notesOn)].join("\n").trimEnd()
}

export function describeBoard(board: Board): string {
  return [board.title, "", ...alignColumns(pinTable(board)), "", GROUND_NOTE, ...notesOn(board)].join("\n")
}
