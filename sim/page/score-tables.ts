import { FIRST_ROW_AT, ROW_BYTES, ROWS } from "../../src/shell/record-formats"
import { seal, unseal } from "../saves/record"
import { RECORD_KINDS } from "../saves/record-kinds"

const { key: TABLE_KEY, defaults: EMPTY_TABLE } = RECORD_KINDS.scores

export function isScoreTable(key: string, record: Uint8Array): boolean {
  const body = unseal(record)
  return TABLE_KEY.test(key) && body?.length === EMPTY_TABLE.length && body[0] === EMPTY_TABLE[0]
}

/** The table without the newest of its rows that have this score. */
export function withoutRow(table: Uint8Array, score: number): Uint8Array {
  const view = new DataView(table.buffer, table.byteOffset)
  const rowsAt = Array.from({ length: ROWS }, (_, row) => FIRST_ROW_AT + row * ROW_BYTES)
  const at = rowsAt.findLast((rowAt) => view.getUint32(rowAt, true) === score)
  if (at === undefined) return table
  const body = unseal(table)!
  body.splice(at, ROW_BYTES)
  body.splice(rowsAt.at(-1)!, 0, ...EMPTY_TABLE.slice(FIRST_ROW_AT, FIRST_ROW_AT + ROW_BYTES))
  return seal(body)
}
