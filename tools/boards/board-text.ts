import { type Node, type ParseError, findNodeAtLocation, parseTree, printParseErrorCode } from "jsonc-parser"
import { UserError } from "../../sim/user-error"
import type { Fault } from "./fault"

const SYNTAX_FAULTS: Record<string, string> = {
  CommaExpected: "a comma is missing before this. Add it",
  ColonExpected: "a colon is missing. Add it after the key",
  CloseBraceExpected: "a closing } is missing. Add it",
  EndOfFileExpected: "there is more after the closing }. Remove it, or the } that comes too soon",
}
const OTHER_SYNTAX_FAULT =
  'this is not JSON. Put keys and text in straight double quotes, as "up": "GP5", and start comments with //'

/** A board file's text: JSON as people type it, with comments, trailing commas and any line ends. */
export class BoardText {
  readonly content: unknown
  /** Keys given twice, of which plain JSON would silently keep the last. */
  readonly repeats: Fault[] = []
  private readonly text: string
  private readonly root: Node

  constructor(
    private readonly file: string,
    bytes: Uint8Array,
  ) {
    this.text = decode(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ")
    const errors: ParseError[] = []
    const root = parseTree(this.text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    if (errors.length) {
      const [{ error, offset }] = errors
      const fault = SYNTAX_FAULTS[printParseErrorCode(error)] ?? OTHER_SYNTAX_FAULT
      throw new UserError(`${file}:${this.lineAt(offset)}: ${fault}.`)
    }
    if (!root) throw new UserError(`${file}: the file is empty. Start from a copy of one in boards/.`)
    this.root = root
    this.content = this.valueOf(root, [])
  }

  /** One error for all the faults, a line each, in the file's order. */
  error(faults: Fault[]): UserError {
    const lines = faults
      .map((fault) => ({ ...fault, line: this.lineOf(fault.path) }))
      .sort((a, b) => a.line - b.line)
      .map(({ line, path, cause, fix }) => {
        const field = path.join(".") || "top level"
        return `${this.file}:${line}: ${field}: ${cause}. ${fix}${fix.endsWith("?") ? "" : "."}`
      })
    return new UserError(lines.length > 1 ? [`${lines.length} faults`, ...lines].join("\n") : lines[0])
  }

  private valueOf(node: Node, path: string[]): unknown {
    if (node.type === "array") return []
    if (node.type === "string") return tidyText(path.at(-1), node.value.trim())
    if (node.type !== "object") return node.value
    const entries = new Map<string, unknown>()
    for (const property of node.children ?? []) {
      const [{ value: key }, value] = property.children ?? []
      if (entries.has(key)) {
        const cause = `it is given again on line ${this.lineAt(property.offset)}`
        this.repeats.push({ path: [...path, key], cause, fix: "Keep one" })
      }
      // `null` is how many would say that a part is not fitted.
      if (value.type !== "null") entries.set(key, this.valueOf(value, [...path, key]))
    }
    return Object.fromEntries(entries)
  }

  /** The line of a field, or of the nearest section around it if it is missing. */
  private lineOf(path: string[]): number {
    const node = findNodeAtLocation(this.root, path)
    return node ? this.lineAt(node.offset) : this.lineOf(path.slice(0, -1))
  }

  private lineAt(offset: number): number {
    return this.text.slice(0, offset).split("\n").length
  }
}

/** Names are taken in any case, and numbers with or without quotes. */
function tidyText(key: string | undefined, text: string): string | number {
  if (key === "module" || key === "controller") return text.toLowerCase()
  return key !== "title" && /^\d+(\.\d+)?$/.test(text) ? Number(text) : text
}

/** Drops a byte-order mark. Windows PowerShell writes UTF-16, and older Notepads the system's code page. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes)
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes)
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder("windows-1252").decode(bytes)
  }
}
