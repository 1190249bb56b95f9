import { existsSync, mkdirSync } from "node:fs"
import { dirname } from "node:path"
import type { Handheld } from "../../sim/handheld/handheld"
import { mergeStores } from "../../sim/saves/merge"
import { attachStore, emptyStore, parseStore, type Store, storeText } from "../../sim/saves/store"
import { decodeText } from "../../sim/text/decode"
import { cannotWrite, readUserFile, writableTarget, writeUserFile } from "../user-files"

/** A lock that a killed run left is taken over after 10 s, so wait for longer than that. */
const LOCK_RETRIES = { retries: 150, minTimeout: 20, maxTimeout: 100 }

/**
 * A handheld's flash, kept in a file that other runs may be using too. One that cannot be read is refused, so it
 * is never overwritten.
 */
export class SaveFile {
  /** The store as the run found it. */
  private base: Store
  private store: Store
  private needsWriting: boolean

  constructor(private file: string) {
    this.needsWriting = !existsSync(file)
    this.base = this.read()
    this.store = structuredClone(this.base)
  }

  /** Loads the file's records into the handheld's flash. Call it before the program starts. */
  attach(handheld: Handheld): void {
    attachStore(handheld, this.store, () => (this.needsWriting = true))
  }

  /** Once, when the run is over: merges its changes into what the file holds by then. */
  async write(): Promise<void> {
    if (!this.needsWriting) return
    const unlock = await this.lock()
    try {
      writeUserFile(this.file, storeText(mergeStores(this.base, this.store, this.read())))
    } finally {
      await unlock()
    }
  }

  private read(): Store {
    const { file } = this
    return existsSync(file) ? parseStore(decodeText(readUserFile("save file", file)), file) : emptyStore()
  }

  private async lock(): Promise<() => Promise<void>> {
    // Loaded late, because it listens for Ctrl+C, which would then wait for a compile to end.
    const { lock } = await import("proper-lockfile")
    const target = writableTarget(this.file)
    try {
      mkdirSync(dirname(target), { recursive: true })
      return await lock(target, { realpath: false, retries: LOCK_RETRIES })
    } catch (error) {
      throw cannotWrite(this.file, error)
    }
  }
}
