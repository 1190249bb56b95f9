import type { Board } from "../../sim/handheld/board"
import { connectionsOf } from "./connections"
import { boardHeader, findPin } from "./headers"

/** A row for each wire, after a row of headings. */
export function pinTable(board: Board): string[][] {
  const header = boardHeader(board)
  const rows = connectionsOf(board).map(({ part, signal, aliases, pin }) => {
    const { label, place } = findPin(header, pin)
    const modulePin = place ? `${label} (pin ${place})` : label
    if (part === "panel") return ["Panel", aliases ? `${signal} (or ${aliases})` : signal, modulePin]
    return [part === "button" ? "Button" : "Buzzer", part === "button" ? signal : "+", modulePin]
  })
  return [["Part", "Signal", "Module pin"], ...rows]
}

/** Rows as lines of text, with each column as wide as its widest cell. */
export function alignColumns(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  )
}
