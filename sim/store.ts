// A board's saved records, as text for a file or a browser's storage. The bytes are the device's business.
import type { Handheld } from "./handheld"
import { UserError } from "./user-error"

const VERSION = 1
const KEY = /^[ -~]{1,13}$/
const HEX = /^([0-9a-f]{2})*$/i
/** A longer key and value do not fit in the firmware's answer, and it aborts when they are read. */
const MAX_ENTRY_BYTES = 231

export interface Store {
  records: Map<string, Uint8Array>
  /** The text's other fields, which are written back as they came. */
  others: Record<string, unknown>
}

export function emptyStore(): Store {
  return { records: new Map(), others: {} }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value)

/** `source` names the text in errors. Blank text is a store with nothing in it. */
export function parseStore(text: string, source: string): Store {
  const fault = (cause: string): UserError => new UserError(`${source} is not a save file: ${cause}`)
  if (!text.trim()) return emptyStore()
  let parsed: unknown
  try {
    parsed = JSON.parse(text.trim())
  } catch (error) {
    throw fault((error as Error).message)
  }
  const { version, records, ...others } = isObject(parsed) ? parsed : ({} as Record<string, unknown>)
  if (typeof version === "number" && version > VERSION) {
    throw new UserError(`${source} is a save file of version ${version}; update Pocket Arcade to read it`)
  }
  if (version !== VERSION) throw fault(`it needs "version": ${VERSION}`)
  if (!isObject(records)) throw fault('it needs an object of "records"')

  const entries = Object.entries(records).map(([key, value]): [string, Uint8Array] => {
    const name = JSON.stringify(key)
    if (!KEY.test(key)) throw fault(`the key ${name} is not 1 to 13 ASCII characters`)
    if (typeof value !== "string" || !HEX.test(value)) throw fault(`${name} is not pairs of hex digits`)
    const room = MAX_ENTRY_BYTES - key.length
    if (value.length > 2 * room)
      throw fault(`${name} has ${value.length / 2} bytes, and a board takes ${room}`)
    return [key, Uint8Array.from(value.match(/../g) ?? [], (pair) => parseInt(pair, 16))]
  })
  return { records: new Map(entries), others }
}

export function storeText({ records, others }: Store): string {
  const hex = (bytes: Uint8Array): string => [...bytes].map((at) => at.toString(16).padStart(2, "0")).join("")
  const entries = [...records.keys()].sort().map((key) => [key, hex(records.get(key)!)])
  return `${JSON.stringify({ version: VERSION, records: Object.fromEntries(entries), ...others }, null, 2)}\n`
}

/** For `prepare`. Puts the records in the handheld's flash, and from then on keeps `store` up to date. */
export function attachStore(handheld: Handheld, store: Store, onWrite?: (key: string) => void): void {
  for (const [key, value] of store.records) handheld.putRecord(key, value)
  handheld.onRecord = (key, value) => {
    store.records.set(key, value)
    onWrite?.(key)
  }
}
