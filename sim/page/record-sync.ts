// Keeps a console's records and the browser's store alike, tick by tick. The store is outside time: other tabs add
// to it, and rewinding takes nothing out of it.
import { type ListedRecord, listRecords } from "../../src/shell/data/record-keys"
import { defaultsOf, RECORD_KINDS, SAVED_DATA, SCORES } from "../../src/shell/data/record-kinds"
import { CHECKSUM_BYTES, MAX_SCORE, Merge, SAVED_DATA_AT } from "../../src/shell/record-formats"
import type { Handheld } from "../handheld/handheld"
import { hostSlots } from "../program/host-table"
import { currentRun, screenName } from "../program/inspect"
import type { Run } from "../program/launch"
import { type Body, latestBody, sameBytes, seal } from "../saves/record"
import { rowsOf, unsignedRow, withRows } from "../saves/score-rows"
import type { Change, Records } from "./saves"

/** By a record's number, what the console takes it to hold. It is absent for one that the console cannot save. */
export type View = (Body | undefined)[]

/** By a record's number, what is to be put in its place. */
export type Updates = Map<number, Body>

export class RecordSync {
  private listed: ListedRecord[]

  constructor(private handheld: Handheld) {
    this.listed = listRecords(handheld.program.games)
  }

  /** A record in memory may be ahead of `flash`, since a board saves only when play stops. */
  view(flash: Records): View {
    const held = this.handheld.device.records
    return this.listed.map(({ kind, key }, number) => {
      const record = held[number]
      if (!record) return latestBody(kind, flash.get(key))
      return record[0] === kind.versions.length ? [...record.subarray(0, -CHECKSUM_BYTES)] : undefined
    })
  }

  /** The stored records that differ from the console's, and that it can take now. */
  updates(view: View, stored: Records): Updates {
    const held = this.handheld.device.records
    const inLauncher = screenName(this.handheld) === "launcher"
    const updates: Updates = new Map()
    this.listed.forEach(({ kind, key, game }, number) => {
      // The console applies its settings in the launcher, and keeps a row's place in a table that it holds.
      const canTake = game ? !(kind.merge === Merge.Rows && held[number]) : inLauncher
      const body = latestBody(kind, stored.get(key))
      if (canTake && body && view[number] && !sameBytes(body, view[number])) updates.set(number, body)
    })
    return updates
  }

  asRecords(updates: Updates): Records {
    return new Map([...updates].map(([number, body]) => [this.listed[number].key, seal(body)]))
  }

  /** Puts them in the console's flash and memory, between two ticks. */
  apply(updates: Updates): void {
    const { handheld } = this
    for (const [number, body] of updates) {
      handheld.putRecord(this.listed[number].key, seal(body))
      handheld.globals.overwriteItem(hostSlots(handheld.program.symbols.globals).records, number, seal(body))
      handheld.device.storeChanged = true
      if (this.listed[number].kind === RECORD_KINDS[SAVED_DATA])
        this.updateRun(this.listed[number].game!, body)
    }
  }

  /** Gives a run that counts another tab's saved bytes, unless its replay would then go another way. */
  private updateRun(game: string, body: Body): void {
    const { device, globals, program } = this.handheld
    if (currentRun(this.handheld)?.game !== game || !device.eligibleForHighScore) return
    if (program.states[game].dependsOnSaves) return
    globals.overwrite(
      hostSlots(program.symbols.globals).savedInRun,
      Uint8Array.from(body.slice(SAVED_DATA_AT)),
    )
  }

  changes(before: View, after: View): Change[] {
    return this.listed.flatMap(({ key }, number) => {
      const [base, body] = [before[number], after[number]]
      return base && body && !sameBytes(base, body) ? [{ key, base: seal(base), value: seal(body) }] : []
    })
  }

  /** The change that gives a run's score a row without initials, if a table can hold that score. */
  scoreChange({ game, mode }: Run, score: number): Change | undefined {
    if (!(score >= 1 && score <= MAX_SCORE)) return undefined
    const kind = RECORD_KINDS[SCORES]
    const { key } = this.listed.find(
      (each) => each.kind === kind && each.game === game && each.mode === mode,
    )!
    const empty = defaultsOf(kind)
    return { key, value: seal(withRows(empty, [unsignedRow(score), ...rowsOf(empty)])) }
  }
}
