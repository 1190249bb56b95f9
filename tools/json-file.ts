// Board files and devs.json: JSON as people type it, with comments, trailing commas and any line ends.
import { printParseErrorCode, visit } from "jsonc-parser"
import { decodeText } from "../sim/text/decode"
import { UserError } from "../sim/errors/user-error"
import { readUserFile } from "./user-files"

export const MAX_JSON_BYTES = 128 * 1024
const MAX_DEPTH = 16
const MAX_FAULTS_SHOWN = 30
/** What a byte that is not UTF-8 decodes to. It does no harm in a comment. */
const UNDECODED = "\ufffd"
const NOT_UTF8 = "this line has a character that is not in UTF-8. Save the file as UTF-8"

const SYNTAX_FAULTS: Record<string, string> = {
  CommaExpected: "a comma is missing before this. Add it",
  ColonExpected: "a colon is missing. Add it after the key",
  CloseBraceExpected: "a closing } is missing. Add it",
  CloseBracketExpected: "a closing ] is missing. Add it",
  EndOfFileExpected: "there is more after the closing }. Remove it, or the } that comes too soon",
}
const OTHER_SYNTAX_FAULT =
  'this is not JSON. Put keys and text in straight double quotes, as "up": "GP5", and start comments with //'

/** Something wrong in one field of a file. */
export interface Fault {
  /** The keys that lead to the field, such as `["display", "pins", "sck"]`. */
  path: string[]
  cause: string
  fix: string
  /** The line to report, in place of the field's own. */
  line?: number
}

export interface JsonFormat {
  /** What errors call such a file. */
  kind: string
  /** The fix for a file with nothing in it. */
  whenEmpty: string
  /** Returns the value of a trimmed string, for formats that take several spellings. */
  tidy: (text: string, path: string[]) => unknown
}

interface Field {
  line: number
  value: unknown
  /** A list's or an object's, whose `value` is then an empty one. */
  children?: Map<string, Field>
}

export class JsonFile {
  /** A key whose value is `null` is left out: that is how many would say that something is not set. */
  readonly content: unknown
  /** Keys given twice. `content` has the last. */
  readonly repeats: Fault[] = []
  private readonly root: Field

  constructor(
    private readonly file: string,
    private readonly format: JsonFormat,
  ) {
    const bytes = readUserFile(format.kind, file, MAX_JSON_BYTES)
    const text = decodeText(bytes)
    // Text copied from a web page is often indented with no-break spaces.
    const root = this.parse(text.replaceAll("\u00a0", " "))
    if (!root) throw new UserError(`${file}: the file is empty. ${format.whenEmpty}.`)
    this.root = root
    this.content = this.valueOf(root, [])
  }

  /** One error for all the faults, a line each, in the file's order. */
  error(faults: Fault[]): UserError {
    const lines = faults
      .map((fault) => ({ ...fault, line: fault.line ?? this.lineOf(fault.path) }))
      .sort((a, b) => a.line - b.line)
      .slice(0, MAX_FAULTS_SHOWN)
      .map(({ line, path, cause, fix }) => {
        const field = path.join(".") || "top level"
        return `${this.file}:${line}: ${field}: ${cause}. ${fix}${fix.endsWith("?") ? "" : "."}`
      })
    const shown = lines.length < faults.length ? `, of which the first ${lines.length} are` : ""
    return new UserError(
      lines.length > 1 ? [`${faults.length} faults${shown}`, ...lines].join("\n") : lines[0],
    )
  }

  /** The library counts lines from 0. */
  private parse(text: string): Field | undefined {
    let root: Field | undefined
    const parents: Field[] = []
    const path: string[] = []
    const fault = (line: number, cause: string): UserError => new UserError(`${this.file}:${line}: ${cause}.`)

    const add = (field: Field): void => {
      const parent = parents.at(-1)
      if (!parent) return void (root = field)
      const siblings = parent.children!
      if (Array.isArray(parent.value)) path[parents.length - 1] = String(siblings.size)
      const key = path[parents.length - 1]
      const earlier = siblings.get(key)
      if (earlier && earlier.value !== null) {
        const cause = `it is given again on line ${field.line}`
        this.repeats.push({ path: path.slice(0, parents.length), line: earlier.line, cause, fix: "Keep one" })
      }
      siblings.set(key, field)
    }
    const open = (line: number, value: object): void => {
      if (parents.length === MAX_DEPTH)
        throw fault(line, `this is nested more than ${MAX_DEPTH} deep. Remove the extra brackets`)
      const field = { line, value, children: new Map() }
      add(field)
      parents.push(field)
    }

    const checkDecoded = (offset: number, length: number, line: number): void => {
      if (text.slice(offset, offset + length).includes(UNDECODED)) throw fault(line + 1, NOT_UTF8)
    }

    visit(
      text,
      {
        onObjectBegin: (_offset, _length, line) => open(line + 1, {}),
        onArrayBegin: (_offset, _length, line) => open(line + 1, []),
        onObjectEnd: () => void parents.pop(),
        onArrayEnd: () => void parents.pop(),
        onObjectProperty(key, offset, length, line) {
          checkDecoded(offset, length, line)
          path[parents.length - 1] = key
        },
        onLiteralValue(value, offset, length, line) {
          checkDecoded(offset, length, line)
          add({ line: line + 1, value })
        },
        onError(code, offset, length, line) {
          checkDecoded(offset, length, line)
          throw fault(line + 1, SYNTAX_FAULTS[printParseErrorCode(code)] ?? OTHER_SYNTAX_FAULT)
        },
      },
      { allowTrailingComma: true, allowEmptyContent: true },
    )
    return root
  }

  private valueOf({ value, children }: Field, path: string[]): unknown {
    if (!children) return typeof value === "string" ? this.format.tidy(value.trim(), path) : value
    const entries = [...children].map(([key, child]) => [key, this.valueOf(child, [...path, key])])
    if (Array.isArray(value)) return entries.map(([, item]) => item)
    return Object.fromEntries(entries.filter(([, item]) => item !== null))
  }

  /** The line of a field, or of the nearest section around it if it is missing. */
  private lineOf(path: string[]): number {
    let field = this.root
    for (const key of path) {
      const child = field.children?.get(key)
      if (!child) break
      field = child
    }
    return field.line
  }
}

/** Numbers are taken with or without quotes. */
export function numberOrText(text: string): number | string {
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text
}
