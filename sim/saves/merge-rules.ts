// What each `Merge` of the table of record kinds does.
import type { RecordKind } from "../../src/shell/data/record-kinds"
import { Merge } from "../../src/shell/record-formats"
import { type Body, sameBytes } from "./record"
import { type Row, rowsOf, scoreOf, tiedRows, withRows } from "./score-rows"

/** All three bodies are of the kind's latest version. */
type MergeRule = (base: Body, mine: Body, theirs: Body, kind: RecordKind) => Body

export const MERGE_RULES: Record<Merge, MergeRule> = {
  [Merge.Changed]: mergeFields,
  [Merge.Bits]: (_base, mine, theirs) => mine.map((bits, at) => bits | theirs[at]),
  [Merge.Highest]: (_base, mine, theirs) => mine.map((byte, at) => Math.max(byte, theirs[at])),
  [Merge.Rows]: mergeRows,
}

function mergeFields(base: Body, mine: Body, theirs: Body, { versions }: RecordKind): Body {
  const merged = [mine[0]]
  for (const { length } of versions.flat()) {
    const fieldOf = (body: Body): number[] => body.slice(merged.length, merged.length + length)
    merged.push(...fieldOf(sameBytes(fieldOf(mine), fieldOf(base)) ? theirs : mine))
  }
  return merged
}

function mergeRows(base: Body, mine: Body, theirs: Body): Body {
  const scores = [...new Set([mine, theirs].flatMap(rowsOf).map(scoreOf))].sort((a, b) => b - a)
  const rows = scores.flatMap((score) =>
    mergeTiedRows(tiedRows(base, score), tiedRows(mine, score), tiedRows(theirs, score)),
  )
  return withRows(mine, rows)
}

/**
 * Rows of one score, oldest first. A console only adds a row after its equals or signs one, so a row of the base
 * has the same index on both sides, whatever its initials are now.
 */
function mergeTiedRows(base: Row[], mine: Row[], theirs: Row[]): Row[] {
  const merged = [...theirs]
  mine.forEach((row, index) => {
    if (index >= base.length || index >= theirs.length) merged.push(row)
    else if (!sameBytes(row, base[index])) merged[index] = row
  })
  return merged
}
