import { emptyStore, parseStore, type Store, storeText } from "../store"
import { UserError } from "../user-error"

export const STORE_KEY = "pocket-arcade/store"

export type Records = Store["records"]

/** The console's flash, kept in the browser as the same text that `run --save` keeps in a file. */
export class Saves {
  /** `storage` is absent in a browser that blocks it. */
  constructor(
    private storage: Pick<Storage, "getItem" | "setItem"> | undefined,
    private warn: (message: string) => void,
  ) {}

  read(): Records {
    return (this.readStore() ?? emptyStore()).records
  }

  /** Reads afresh and changes one record, because another tab may have saved others. */
  write(key: string, value: Uint8Array): void {
    const store = this.readStore()
    if (!store) return
    store.records.set(key, value)
    try {
      this.storage!.setItem(STORE_KEY, storeText(store))
    } catch {
      this.warn("This browser's storage is full or blocked, so scores and settings are not being saved.")
    }
  }

  private readStore(): Store | undefined {
    try {
      return parseStore(
        this.storage?.getItem(STORE_KEY) ?? "",
        `"${STORE_KEY}" in this browser's local storage`,
      )
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      this.warn(`${error.message}\nIt is left as it is, and scores and settings are not being saved.`)
      return undefined
    }
  }
}
