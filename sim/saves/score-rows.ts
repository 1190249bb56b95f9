// The rows of a score table's record.
import { FIRST_ROW_AT, NO_INITIAL, ROW_BYTES, ROWS } from "../../src/shell/record-formats"
import type { Body } from "./record"

/** A score and its initials. */
export type Row = number[]

export const scoreOf = (row: Row): number => new DataView(Uint8Array.from(row).buffer).getUint32(0, true)

export function unsignedRow(score: number): Row {
  const row = new Uint8Array(ROW_BYTES).fill(NO_INITIAL)
  new DataView(row.buffer).setUint32(0, score, true)
  return [...row]
}

export const rowsOf = (table: Body): Row[] =>
  Array.from({ length: ROWS }, (_, row) => table.slice(FIRST_ROW_AT + row * ROW_BYTES).slice(0, ROW_BYTES))

/** The rows that have this score, oldest first. */
export const tiedRows = (table: Body, score: number): Row[] =>
  rowsOf(table).filter((row) => scoreOf(row) === score)

/** `table` with as many of these rows as fit, in place of its own. */
export const withRows = (table: Body, rows: Row[]): Body => [
  ...table.slice(0, FIRST_ROW_AT),
  ...rows.slice(0, ROWS).flat(),
]
