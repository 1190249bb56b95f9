// A three-way merge, for consoles that share one store: two tabs, or two runs with one save file.
// `base` is what my console's flash held before, `mine` is what it holds now, and `theirs` is what is stored now.
import type { Store } from "./store"
import { sameBytes, seal, unseal } from "./record"
import { RECORD_KINDS } from "./record-kinds"

/** What to store under `key`. Merge each change once: a row that `base` lacks counts as a new row. */
export function mergeRecord(
  key: string,
  base: Uint8Array | undefined,
  mine: Uint8Array,
  theirs: Uint8Array | undefined,
): Uint8Array {
  if (!theirs) return mine
  if (sameBytes(mine, base)) return theirs
  const [baseBody, myBody, theirBody] = [base, mine, theirs].map(unseal)
  if (!theirBody) return mine
  // A record that a newer program wrote is never replaced.
  if (!myBody || theirBody[0] > myBody[0]) return theirs

  for (const { key: keys, defaults, merge } of Object.values(RECORD_KINDS)) {
    const fits = (body?: number[]): body is number[] =>
      body?.length === defaults.length && body[0] === defaults[0]
    if (keys.test(key) && fits(myBody) && fits(theirBody))
      return seal(merge(fits(baseBody) ? baseBody : defaults, myBody, theirBody))
  }
  return mine
}

/** A new store, with my changes made to theirs. No record is ever removed. */
export function mergeStores(base: Store, mine: Store, theirs: Store): Store {
  const records = new Map(theirs.records)
  for (const [key, record] of mine.records)
    records.set(key, mergeRecord(key, base.records.get(key), record, theirs.records.get(key)))
  return { records, others: { ...mine.others, ...theirs.others } }
}
