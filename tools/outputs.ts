// Which files a command may write over: only what it, or an earlier run of it, could have written.
import * as fs from "node:fs"
import { dirname, extname, join, resolve, sep } from "node:path"
import { findUpSync } from "find-up-simple"
import { UserError } from "../sim/errors/user-error"
import { cannotWrite, followLinks, writableTarget } from "./user-files"

/** More than any signature below needs. */
const HEAD_BYTES = 16384
const MANIFEST_FILE = "devs.json"

export interface FileKind {
  /** As in "it is not …". */
  name: string
  /** Matches the start of such a file, read as Latin-1. */
  signature: RegExp
  /** A file with this ending counts as one whatever it holds, as one that was cut short does. */
  ending?: string
}

export const IMAGE: FileKind = { name: "a compiled image", signature: /^DevS\n/, ending: ".devs" }
export const PNG: FileKind = { name: "a PNG", signature: /^\x89PNG/, ending: ".png" }
export const GIF: FileKind = { name: "a GIF", signature: /^GIF8/, ending: ".gif" }
export const REPLAY: FileKind = { name: "a replay", signature: /^pocket-arcade replay \d/, ending: ".replay" }
export const WIRING: FileKind = {
  name: "a page or a diagram that `boards --wiring` wrote",
  signature: /^<!-- Generated from the board file|^<svg .*\s*<title>Wiring of /,
}

/** Whether the file is there, and of this kind. */
export function isKind(file: string, { signature, ending }: FileKind): boolean {
  if (!fs.existsSync(file)) return false
  const head = Buffer.alloc(HEAD_BYTES)
  try {
    const descriptor = fs.openSync(file, "r")
    const length = fs.readSync(descriptor, head)
    fs.closeSync(descriptor)
    return extname(file).toLowerCase() === ending || signature.test(head.toString("latin1", 0, length))
  } catch (error) {
    throw cannotWrite(file, error)
  }
}

/** A project's art is PNG files too, so its sources are told by where they lie. */
function isProjectSource(path: string): boolean {
  const manifest = findUpSync(MANIFEST_FILE, { cwd: dirname(path) })
  return manifest !== undefined && (path === manifest || path.startsWith(join(dirname(manifest), "src", sep)))
}

export function wouldOverwrite(file: string, reason: string): UserError {
  return new UserError(`refusing to overwrite ${file}: ${reason}. Write somewhere else, or delete it first`)
}

/** Refuses a file that cannot be written, is a project's source, or holds something that is not of `kind`. */
export function checkOutput(file: string, kind?: FileKind): void {
  const target = writableTarget(file)
  if (!fs.existsSync(target)) return
  // A source may be a link to a file elsewhere, or be named through one.
  if ([target, resolve(file)].some(isProjectSource)) throw wouldOverwrite(file, "it is a project's source")
  if (kind && fs.statSync(target).size && !isKind(target, kind))
    throw wouldOverwrite(file, `it is not ${kind.name}`)
}

type FilesByFlag = Record<string, string | undefined>

/**
 * Before any slow work: checks each output, against its flag's kind if it has one, and refuses one that is also an
 * input or another output.
 */
export function checkOutputs(
  outputs: FilesByFlag,
  inputs: FilesByFlag = {},
  kinds: Record<string, FileKind> = {},
): void {
  const flagOf = new Map<string, string>()
  for (const [flag, file] of Object.entries({ ...inputs, ...outputs })) {
    if (file === undefined) continue
    if (file === "") throw new UserError(`${flag} needs a file's name`)
    const isOutput = flag in outputs
    if (!isOutput && !fs.existsSync(file)) continue
    const target = isOutput ? writableTarget(file) : followLinks(file)
    const other = flagOf.get(target)
    if (other) throw new UserError(`${other} and ${flag} both name ${file}; give each its own file`)
    flagOf.set(target, flag)
    if (isOutput) checkOutput(file, kinds[flag])
  }
}
