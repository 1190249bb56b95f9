// What can be found wrong with the user's paths before any slow work is done.
import { accessSync, closeSync, constants, existsSync, openSync, readSync, statSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { checkFileSize, MAX_FILE_BYTES } from "../../sim/replay/typed-text"
import { UserError } from "../../sim/user-error"
import { systemReason } from "../user-files"

/** Stops at the limit, since a pipe has no size to ask for. */
export function readTypedFile(kind: string, file: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1)
  let length = 0
  try {
    const descriptor = openSync(file, "r")
    for (let count = 1; count && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, null)
    }
    closeSync(descriptor)
  } catch (error) {
    throw new UserError(`cannot read the ${kind} ${file}: ${systemReason(error)}`)
  }
  checkFileSize(file, length)
  return bytes.subarray(0, length)
}

type FilesByFlag = Record<string, string | undefined>

/** Refuses an output that cannot be written, or that would replace an input or another output. */
export function checkOutputs(outputs: FilesByFlag, inputs: FilesByFlag = {}): void {
  const flagOf = new Map<string, string>()
  for (const [flag, file] of Object.entries({ ...inputs, ...outputs })) {
    if (file === undefined) continue
    if (file === "") throw new UserError(`${flag} needs a file's name`)
    const other = flagOf.get(resolve(file))
    if (other) throw new UserError(`${other} and ${flag} both name ${file}; give each its own file`)
    flagOf.set(resolve(file), flag)
    if (flag in outputs) checkWritable(file)
  }
}

function checkWritable(file: string): void {
  const fault = (cause: string): UserError => new UserError(`cannot write ${file}: ${cause}`)
  if (/[/\\]$/.test(file)) throw fault("it is a folder")
  let nearest = resolve(file)
  while (!existsSync(nearest)) nearest = dirname(nearest)
  const found = statSync(nearest)
  if (nearest === resolve(file)) {
    // An output is renamed into place, which would replace a device or a pipe.
    if (!found.isFile()) throw fault(found.isDirectory() ? "it is a folder" : "it is not an ordinary file")
  } else if (!found.isDirectory()) throw fault(`${nearest} is not a folder`)
  try {
    accessSync(nearest, constants.W_OK)
  } catch (error) {
    throw fault(systemReason(error))
  }
}
