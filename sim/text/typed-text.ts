// Input and replay files as people type them and as editors save them.
import { UserError } from "../errors/user-error"
import { decodeText } from "./decode"

/** Enough for over ten hours of play. */
export const MAX_FILE_BYTES = 8 * 1024 * 1024
const MAX_QUOTED_CHARACTERS = 40

/** A line that says something, as its lower-case words. */
export interface Line {
  number: number
  words: string[]
}

/** Call this with a file's size before reading it. */
export function checkFileSize(file: string, bytes: number, maxBytes = MAX_FILE_BYTES): void {
  if (bytes <= maxBytes) return
  const kilobytes = maxBytes / 1024
  const limit = kilobytes < 1024 ? `${kilobytes} KB` : `${kilobytes / 1024} MB`
  throw new UserError(`${file} is too large; the limit is ${limit}`)
}

/** A word of the user's, fit to print. */
export function quoted(word: string): string {
  const cut = word.length > MAX_QUOTED_CHARACTERS ? `${word.slice(0, MAX_QUOTED_CHARACTERS)}...` : word
  return JSON.stringify(cut)
}

export class TypedText {
  readonly lines: Line[]

  constructor(
    readonly file: string,
    bytes: Uint8Array,
  ) {
    checkFileSize(file, bytes.length)
    const text = decodeText(bytes)
    if (text.includes("\0")) throw new UserError(`${file} is not a text file`)
    this.lines = text
      .toLowerCase()
      .split(/\r*\n|\r/)
      .map((line, index) => ({ number: index + 1, words: line.split("#")[0].match(/\S+/g) ?? [] }))
      .filter(({ words }) => words.length)
  }

  fault({ number }: Line, cause: string): UserError {
    return new UserError(`${this.file}, line ${number}: ${cause}`)
  }

  wholeNumber(line: Line, what: string, word = "", max = Number.MAX_SAFE_INTEGER): number {
    if (!word) throw this.fault(line, `${what} is missing`)
    if (!/^\d+$/.test(word)) throw this.fault(line, `${what} must be a whole number, not ${quoted(word)}`)
    if (Number(word) > max) throw this.fault(line, `${what} must be at most ${max}, not ${quoted(word)}`)
    return Number(word)
  }
}
