import { type Board, hasTwoPads } from "../../sim/handheld/board"
import { otherLegsNote, panelName } from "./connections"
import { notesOn } from "./notes"
import { alignColumns, pinTable } from "./pin-table"

/** A line for each board, and then whatever a maker should know about any of them. */
export function listBoards(boards: Board[]): string {
  const rows = boards.map((board) => [
    board.name,
    board.title,
    panelName(board.display),
    (hasTwoPads(board) ? "two pads" : "pad, A, B") + (board.buttons.start === undefined ? "" : ", Start"),
    board.buzzer === undefined ? "silent" : "buzzer",
  ])
  const table = alignColumns([["NAME", "HANDHELD", "PANEL", "BUTTONS", "SOUND"], ...rows])
  const fits = boards.flatMap(({ name, fits }) => (fits ? `${name} fits ${fits}.` : []))
  return [...table, "", ...fits, "", ...boards.flatMap(notesOn)].join("\n").trimEnd()
}

export function describeBoard(board: Board): string {
  const heading = [board.title, ...(board.fits ? [`Fits ${board.fits}.`] : [])]
  const notes = [otherLegsNote(board), ...notesOn(board)]
  return [...heading, "", ...alignColumns(pinTable(board)), "", ...notes].join("\n")
}
