import { seal, unseal } from "../saves/record"
import { RECORD_KINDS } from "../saves/record-kinds"
import { rowsOf, scoreOf, tiedRows, withRows } from "../saves/score-rows"

const { key: TABLE_KEY, defaults: EMPTY_TABLE } = RECORD_KINDS.scores

export function isScoreTable(key: string, record: Uint8Array): boolean {
  const body = unseal(record)
  return TABLE_KEY.test(key) && body?.length === EMPTY_TABLE.length && body[0] === EMPTY_TABLE[0]
}

/** How many of the table's rows have this score. */
export const countTies = (table: Uint8Array, score: number): number => tiedRows(unseal(table)!, score).length

/** The table with only the oldest `count` of its rows that have this score. */
export function withOldestTies(table: Uint8Array, score: number, count: number): Uint8Array {
  const body = unseal(table)!
  let ties = 0
  const kept = rowsOf(body).filter((row) => scoreOf(row) !== score || ties++ < count)
  return seal(withRows(body, [...kept, ...rowsOf(EMPTY_TABLE)]))
}
