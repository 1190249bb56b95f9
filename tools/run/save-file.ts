import { existsSync } from "node:fs"
import type { Handheld } from "../../sim/handheld"
import { decodeText } from "../../sim/text/decode"
import { attachStore, emptyStore, parseStore, type Store, storeText } from "../../sim/store"
import { readUserFile, writeUserFile } from "../user-files"

/** A handheld's flash, kept in a file. One that cannot be read is refused here, so it is never overwritten. */
export class SaveFile {
  private store: Store
  private needsWriting: boolean

  constructor(private file: string) {
    const isNew = !existsSync(file)
    this.store = isNew ? emptyStore() : parseStore(decodeText(readUserFile("save file", file)), file)
    this.needsWriting = isNew
  }

  /** Before the program starts. */
  attach(handheld: Handheld): void {
    attachStore(handheld, this.store, () => (this.needsWriting = true))
  }

  write(): void {
    if (this.needsWriting) writeUserFile(this.file, storeText(this.store))
  }
}
