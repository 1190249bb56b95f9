// A copy of an ESP32's store, kept on disk from before an update's write until that write is verified.
import { existsSync, rmSync } from "node:fs"
import { join } from "node:path"
import envPaths from "env-paths"
import { UserError } from "../../sim/errors/user-error"
import { readUserFile, writeUserFile } from "../user-files"
import { inspectStore } from "./store-contents"
import { ERASED_BYTE } from "./store-image"

/** Named for the chip, whose port may change. Not in the cache, which may be emptied at any time. */
export function backupFile(mac: string): string {
  const folder =
    process.env.POCKET_ARCADE_BACKUPS || join(envPaths("pocket-arcade", { suffix: "" }).data, "backups")
  return join(folder, `${mac.replaceAll(":", "")}.bin`)
}

/** What a failed update of this chip left, if anything. */
export function readBackup(mac: string, sizeBytes: number): Uint8Array | undefined {
  const file = backupFile(mac)
  if (!existsSync(file)) return undefined
  const backup = readUserFile("backup", file)
  if (backup.length === sizeBytes) return backup
  throw new UserError(
    `the backup ${file} has ${backup.length} bytes, not ${sizeBytes}. Move it away to flash without it.`,
  )
}

export function writeBackup(mac: string, store: Uint8Array): void {
  writeUserFile(backupFile(mac), store)
}

export function removeBackup(mac: string): void {
  rmSync(backupFile(mac), { force: true })
}

/**
 * False if the chip's own store is at least as good as the backup. A failed update can leave a board that
 * still plays, and its scores may be newer by now.
 */
export function needsRestoring(onChip: Uint8Array, backup: Uint8Array): boolean {
  const { hasProgram, records, lostRecords } = inspectStore(onChip)
  if (!hasProgram || records === 0 || lostRecords > 0) return true
  // With only its newer header erased, a store looks whole and has older scores.
  const onlyErased = onChip.every((byte, at) => byte === backup[at] || byte === ERASED_BYTE)
  return onlyErased && Buffer.compare(onChip, backup) !== 0
}
