// How each kind of record merges. A record of no kind listed here goes whole to the last side that changed it.
import { HIGHEST_LEVEL_AT, INITIALS, ROWS, SAVED_BYTES, SettingAt } from "../../src/shell/record-formats"
import { type Body, sameBytes } from "./record"
import { type Row, rowsOf, scoreOf, tiedRows, withRows } from "./score-rows"

export interface RecordKind {
  /** `recordKey` shortens a long name and ends it in a hash, so the length helps to tell kinds apart. */
  key: RegExp
  /** The body that a console uses until it has saved one. Gives the kind's version and length too. */
  defaults: Body
  /** All three are undamaged, and of that version and length. */
  merge: (base: Body, mine: Body, theirs: Body) => Body
}

const ascii = (text: string): number[] => [...text].map((letter) => letter.charCodeAt(0))
const EMPTY_ROW = [0, 0, 0, 0, ...ascii("---")]

export const RECORD_KINDS: Record<string, RecordKind> = {
  settings: { key: /^\/settings$/, defaults: [1, 1, 4, 0, 5, ...ascii("AAA")], merge: mergeSettings },
  medals: { key: /^\+/, defaults: [1, 0, 0], merge: mergeMedals },
  scores: {
    key: /^[a-z][a-z0-9-]*(\/.+)?$/,
    defaults: [1, ...Array<number[]>(ROWS).fill(EMPTY_ROW).flat()],
    merge: mergeScores,
  },
  progress: { key: /^[a-z][a-z0-9-]*$/, defaults: [1, 1], merge: mergeProgress },
  savedData: { key: /^[A-Z]/, defaults: [1, ...Array<number>(SAVED_BYTES).fill(0)], merge: mergeBytes },
}

function mergeBytes(base: Body, mine: Body, theirs: Body): Body {
  return mine.map((byte, at) => (byte === base[at] ? theirs[at] : byte))
}

/** Each setting is a byte, but the initials are one field. */
function mergeSettings(base: Body, mine: Body, theirs: Body): Body {
  const initialsOf = (body: Body): number[] => body.slice(SettingAt.Initials, SettingAt.Initials + INITIALS)
  const merged = mergeBytes(base, mine, theirs)
  const signer = sameBytes(initialsOf(mine), initialsOf(base)) ? theirs : mine
  merged.splice(SettingAt.Initials, INITIALS, ...initialsOf(signer))
  return merged
}

/** A medal is never lost. */
function mergeMedals(_base: Body, mine: Body, theirs: Body): Body {
  return mine.map((bits, at) => bits | theirs[at])
}

function mergeProgress(_base: Body, mine: Body, theirs: Body): Body {
  return mine[HIGHEST_LEVEL_AT] > theirs[HIGHEST_LEVEL_AT] ? mine : theirs
}

function mergeScores(base: Body, mine: Body, theirs: Body): Body {
  const scores = [...new Set([mine, theirs].flatMap(rowsOf).map(scoreOf))].sort((a, b) => b - a)
  const rows = scores.flatMap((score) =>
    mergeTiedRows(tiedRows(base, score), tiedRows(mine, score), tiedRows(theirs, score)),
  )
  return withRows(mine, rows)
}

/**
 * Rows of one score, oldest first. A console only adds a row after its equals or signs one, so my row at an
 * index is the base's row at that index, whatever its initials are now.
 */
function mergeTiedRows(base: Row[], mine: Row[], theirs: Row[]): Row[] {
  const merged = [...theirs]
  mine.forEach((row, index) => {
    if (index >= base.length || index >= theirs.length) merged.push(row)
    else if (!sameBytes(row, base[index])) {
      // If they no longer have it, better rows have pushed it off their table.
      const unsigned = merged.findLastIndex((other) => sameBytes(other, base[index]))
      if (unsigned >= 0) merged[unsigned] = row
    }
  })
  return merged
}
