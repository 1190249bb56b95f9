import { FIRST_ROW_AT, ROW_BYTES, ROWS } from "../../src/shell/record-formats"
import { seal, unseal } from "../saves/record"
import { RECORD_KINDS } from "../saves/record-kinds"

const { key: TABLE_KEY, defaults: EMPTY_TABLE } = RECORD_KINDS.scores

export function isScoreTable(key: string, record: Uint8Array): boolean {
  const body = unseal(record)
  return TABLE_KEY.test(key) && body?.length === EMPTY_TABLE.length && body[0] === EMPTY_TABLE[0]
}

const ROWS_AT = Array.from({ length: ROWS }, (_, row) => FIRST_ROW_AT + row * ROW_BYTES)

/** The offsets of the rows that have this score, oldest first. */
export function tiedRows(table: Uint8Array, score: number): number[] {
  const view = new DataView(table.buffer, table.byteOffset)
  return ROWS_AT.filter((at) => view.getUint32(at, true) === score)
}

/** The table with only the oldest `count` of its rows that have this score. */
export function withOldestTies(table: Uint8Array, score: number, count: number): Uint8Array {
  const body = unseal(table)!
  for (const at of tiedRows(table, score).slice(count).reverse()) {
    body.splice(at, ROW_BYTES)
    body.splice(ROWS_AT.at(-1)!, 0, ...EMPTY_TABLE.slice(FIRST_ROW_AT, FIRST_ROW_AT + ROW_BYTES))
  }
  return seal(body)
}
