import { UserError } from "../errors/user-error"
import { mergeRecord } from "../saves/merge"
import { parseStore, type Store, storeText } from "../saves/store"
import type { PageStorage } from "./storage"

export const STORE_KEY = "pocket-arcade/store"

export type Records = Store["records"]

/** A change that a console has made to a record, from `base` to `value`. */
export interface Change {
  key: string
  base?: Uint8Array
  value: Uint8Array
}

/** The records that all tabs share, kept in the browser as the same text that `run --save` keeps in a file. */
export class Saves {
  /** Changes that the browser has not taken. They hold in this tab, and are tried again with the next. */
  private unstored: Change[] = []
  /** `store` is absent if the text cannot be read. */
  private parsed?: { text: string; store?: Store }

  /** `storage` is absent in a browser that blocks it. */
  constructor(
    private storage: PageStorage | undefined,
    private warn: (message: string) => void,
  ) {}

  read(): Records {
    const records = new Map(this.readStore()?.records)
    for (const { key, base, value } of this.unstored)
      records.set(key, mergeRecord(key, base, value, records.get(key)))
    return records
  }

  /** Merges the change into what is stored now, which may be more than this console has seen. */
  write(change: Change): void {
    this.unstored.push(change)
    const store = this.readStore()
    if (!store) return
    try {
      this.storage!.setItem(STORE_KEY, storeText({ ...store, records: this.read() }))
      this.unstored = []
    } catch {
      this.warn("This browser's storage is full or blocked, so scores and settings are not being saved.")
    }
  }

  private readStore(): Store | undefined {
    const text = this.storage?.getItem(STORE_KEY) ?? ""
    if (this.parsed?.text !== text) this.parsed = { text, store: this.parse(text) }
    return this.parsed.store
  }

  private parse(text: string): Store | undefined {
    try {
      return parseStore(text, `"${STORE_KEY}" in this browser's local storage`)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      this.warn(`${error.message}\nIt is left as it is, and scores and settings are not being saved.`)
      return undefined
    }
  }
}
