// Reading and writing paths that the user gave us, where a failure is theirs to fix and needs no stack.
import * as fs from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import { getSystemErrorMap } from "node:util"
import writeFileAtomic from "write-file-atomic"
import { checkFileSize, MAX_FILE_BYTES } from "../sim/text/typed-text"
import { UserError } from "../sim/errors/user-error"

/** The system's words for why a file operation failed, such as "permission denied". */
export function systemReason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? message
}

export function cannotWrite(file: string, error: unknown): UserError {
  return new UserError(`cannot write ${file}: ${systemReason(error)}`)
}

/** Stops reading at `maxBytes`, since a pipe or a device has no size to ask for. */
export function readUserFile(kind: string, file: string, maxBytes = MAX_FILE_BYTES): Uint8Array {
  const bytes = Buffer.allocUnsafe(maxBytes + 1)
  let length = 0
  let descriptor: number | undefined
  try {
    descriptor = fs.openSync(file, "r")
    for (let count = 1; count && length < bytes.length; length += count) {
      count = fs.readSync(descriptor, bytes, length, bytes.length - length, null)
    }
  } catch (error) {
    throw new UserError(`cannot read the ${kind} ${file}: ${systemReason(error)}`)
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor)
  }
  checkFileSize(file, length, maxBytes)
  return Buffer.from(bytes.subarray(0, length))
}

/** Replaces the file whole or not at all. Makes its folder, and keeps its mode and any symlink to it. */
export function writeUserFile(file: string, content: string | Uint8Array): void {
  const target = writableTarget(file)
  try {
    fs.mkdirSync(dirname(target), { recursive: true })
    // The library syncs the temporary file, gives it the old one's mode and owner, and renames it. Its own write
    // ignores a short count, so on a full disk it would put half a file in place and report no error.
    writeFileAtomic.sync(target, "", { tmpfileCreated: (temporary) => fs.writeFileSync(temporary, content) })
  } catch (error) {
    throw cannotWrite(file, error)
  }
}

/** Where a write to `file` would land. Throws if it could not be written there. */
export function writableTarget(file: string): string {
  try {
    const found = fs.existsSync(file) ? fs.statSync(file) : undefined
    if (found?.isDirectory() || /[/\\]$/.test(file)) throw new Error("it is a folder")
    // Renaming into place would replace a device or a pipe.
    if (found && !found.isFile()) throw new Error("it is not an ordinary file")
    if (found) fs.accessSync(file, fs.constants.W_OK)

    const target = followLinks(file)
    let folder = dirname(target)
    while (!fs.existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder)
    if (!fs.statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`)
    fs.accessSync(folder, fs.constants.W_OK)
    return target
  } catch (error) {
    throw cannotWrite(file, error)
  }
}

/** Like `realpath`, but the file, or the one that a symlink names, need not exist yet. */
export function followLinks(file: string): string {
  try {
    return fs.realpathSync.native(file)
  } catch (error) {
    const isMissing = ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code!)
    if (!isMissing || dirname(file) === file) throw error
  }
  const folder = followLinks(dirname(file))
  const path = join(folder, basename(file))
  const isLink =
    fs.existsSync(join(folder, "/")) && fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
  return isLink ? followLinks(resolve(folder, fs.readlinkSync(path))) : path
}
