// A three-way merge, for consoles that share one store: two tabs, or two runs with one save file.
// `base` is what my console's flash held before, `mine` is what it holds now, and `theirs` is what is stored now.
import { fitsKey } from "../../src/shell/data/record-keys"
import { defaultsOf, RECORD_KINDS } from "../../src/shell/data/record-kinds"
import { MERGE_RULES } from "./merge-rules"
import { isOfKind, latestBody, sameBytes, seal, unseal } from "./record"
import type { Store } from "./store"

/** What to store under `key`. Merge each change once: a row that `base` lacks counts as a new row. */
export function mergeRecord(
  key: string,
  base: Uint8Array | undefined,
  mine: Uint8Array,
  theirs: Uint8Array | undefined,
): Uint8Array {
  if (!theirs) return mine
  if (sameBytes(mine, base)) return theirs
  const [myBody, theirBody] = [mine, theirs].map(unseal)
  if (!theirBody) return mine
  // A record that a newer program wrote is never replaced.
  if (!myBody || theirBody[0] > myBody[0]) return theirs

  const kind = RECORD_KINDS.find((each) => fitsKey(each, key) && isOfKind(each, myBody))
  if (!kind) return mine
  const read = (record?: Uint8Array): number[] => latestBody(kind, record) ?? defaultsOf(kind)
  return seal(MERGE_RULES[kind.merge](read(base), read(mine), read(theirs), kind))
}

/** A new store, with my changes made to theirs. No record is ever removed. */
export function mergeStores(base: Store, mine: Store, theirs: Store): Store {
  const records = new Map(theirs.records)
  for (const [key, record] of mine.records)
    records.set(key, mergeRecord(key, base.records.get(key), record, theirs.records.get(key)))
  return { records, others: { ...mine.others, ...theirs.others } }
}
