import { mergeRecord } from "../saves/merge"
import { emptyStore, parseStore, type Store, storeText } from "../saves/store"
import { UserError } from "../errors/user-error"
import { countTies, isScoreTable, withOldestTies } from "./score-tables"

export const STORE_KEY = "pocket-arcade/store"

export type Records = Store["records"]

/** A record in a console's flash. */
export interface FlashRecord {
  value: Uint8Array
  /** The stored record that `value` stands for, against which the console's next change is merged. */
  base: Uint8Array
}

/** Something that the console has written. */
export interface Save {
  key: string
  value: Uint8Array
  base?: Uint8Array
  /** The run on screen, by a name that only the same run has, and its score. */
  run?: { id: string; score: number }
}

/** The console's flash, kept in the browser as the same text that `run --save` keeps in a file. */
export class Saves {
  /** The row that each run has saved, and how many older rows have its score. */
  private rows = new Map<string, { key: string; score: number; olderTies: number }>()
  private parsed?: { text: string; tables: [string, Uint8Array][] }

  /** `storage` is absent in a browser that blocks it. */
  constructor(
    private storage: Pick<Storage, "getItem" | "setItem"> | undefined,
    private warn: (message: string) => void,
  ) {}

  read(): Records {
    return (this.readStore() ?? emptyStore()).records
  }

  /**
   * The stored score tables, to which another tab, or play that was later rewound, may have added. A run that
   * is being finished a second time sees neither its own row nor later ties, so the same score lands on
   * that row again.
   */
  scoreTables(runId?: string): Map<string, FlashRecord> {
    const text = this.text
    if (this.parsed?.text !== text)
      this.parsed = { text, tables: [...this.read()].filter((entry) => isScoreTable(...entry)) }
    const own = this.rows.get(runId ?? "")
    return new Map(
      this.parsed.tables.map(([key, base]) => [
        key,
        { base, value: own?.key === key ? withOldestTies(base, own.score, own.olderTies) : base },
      ]),
    )
  }

  /** Merges the change into what is stored now, which may be more than this console has seen. */
  write({ key, value, base, run }: Save): void {
    const store = this.readStore()
    if (!store) return
    const merged = mergeRecord(key, base, value, store.records.get(key))
    store.records.set(key, merged)
    if (run && isScoreTable(key, merged) && this.rows.get(run.id)?.score !== run.score)
      this.rows.set(run.id, { key, score: run.score, olderTies: countTies(merged, run.score) - 1 })
    try {
      this.storage!.setItem(STORE_KEY, storeText(store))
    } catch {
      this.warn("This browser's storage is full or blocked, so scores and settings are not being saved.")
    }
  }

  private get text(): string {
    return this.storage?.getItem(STORE_KEY) ?? ""
  }

  private readStore(): Store | undefined {
    try {
      return parseStore(this.text, `"${STORE_KEY}" in this browser's local storage`)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      this.warn(`${error.message}\nIt is left as it is, and scores and settings are not being saved.`)
      return undefined
    }
  }
}
