// Reading and writing paths that the user gave us, where a failure is theirs to fix and needs no stack.
import { readFileSync } from "node:fs"
import { getSystemErrorMap } from "node:util"
import { UserError } from "../sim/user-error"
import { writeWhole } from "./paths"

/** The system's words for why a file operation failed, such as "permission denied". */
export function systemReason(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? message
}

export function readUserFile(kind: string, file: string): Uint8Array {
  try {
    return readFileSync(file)
  } catch (error) {
    throw new UserError(`cannot read the ${kind} ${file}: ${systemReason(error)}`)
  }
}

export function writeUserFile(file: string, content: string | Uint8Array): void {
  try {
    writeWhole(file, content)
  } catch (error) {
    throw new UserError(`cannot write ${file}: ${systemReason(error)}`)
  }
}
