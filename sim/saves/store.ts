// A board's saved records, as text for a file or a browser's storage. The bytes are the device's business.
import { fromHex, toHex } from "@exodus/bytes/hex.js"
import * as z from "zod/mini"
import type { Handheld } from "../handheld/handheld"
import { quoted } from "../text/typed-text"
import { UserError } from "../errors/user-error"

const VERSION = 1
/** A longer key and value do not fit in the firmware's answer, and it aborts when they are read. */
const MAX_ENTRY_BYTES = 231
/** For the fields that are not ours: writing JSON takes stack in step with its depth. */
const MAX_DEPTH = 64

export interface Store {
  records: Map<string, Uint8Array>
  /** The text's other fields, which are written back as they came. */
  others: Record<string, unknown>
}

export function emptyStore(): Store {
  return { records: new Map(), others: {} }
}

const NOT_HEX = "is not pairs of hex digits"
const NO_VERSION = `it needs "version": ${VERSION}`
const room = (key: string): number => MAX_ENTRY_BYTES - key.length

/** A key and its value. A schema for the whole object would skip a key named `__proto__`. */
const entrySchema = z
  .tuple([
    z.string().check(z.regex(/^[ -~]{1,13}$/, "is not 1 to 13 ASCII characters")),
    z.hex(NOT_HEX).check(z.refine((hex) => hex.length % 2 === 0, NOT_HEX)),
  ])
  .check(
    z.refine(([key, hex]) => hex.length / 2 <= room(key), {
      error({ input }) {
        const [key, hex] = input as string[]
        return `has ${hex.length / 2} bytes, and a board takes ${room(key)}`
      },
    }),
  )

const storeSchema = z
  .looseObject(
    {
      version: z.literal(VERSION, NO_VERSION),
      records: z.looseObject({}, 'it needs an object of "records"'),
    },
    NO_VERSION,
  )
  .check(z.refine((store) => isShallow(store), `it is nested more than ${MAX_DEPTH} deep`))

const newerStoreSchema = z.object({ version: z.number().check(z.gt(VERSION)) })

function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== "object" || !value) return true
  return depth > 0 && Object.values(value).every((item) => isShallow(item, depth - 1))
}

/** `source` names the text in errors. Blank text is a store with nothing in it. */
export function parseStore(text: string, source: string): Store {
  const fault = (cause: string): UserError => new UserError(`${source} is not a save file: ${cause}`)
  if (!text.trim()) return emptyStore()
  let parsed: z.infer<typeof storeSchema>
  try {
    parsed = JSON.parse(text.trim())
  } catch (error) {
    throw fault((error as Error).message)
  }
  if (newerStoreSchema.safeParse(parsed).success) {
    throw new UserError(
      `${source} is a save file of version ${parsed.version}; update Pocket Arcade to read it`,
    )
  }
  const { error } = storeSchema.safeParse(parsed)
  if (error) throw fault(error.issues[0].message)

  const records = Object.entries(parsed.records).map((entry): [string, Uint8Array] => {
    const { data, error } = entrySchema.safeParse(entry)
    if (error) throw fault(`${quoted(entry[0])} ${error.issues[0].message}`)
    return [data[0], fromHex(data[1])]
  })
  const others = Object.entries(parsed).filter(([key]) => key !== "version" && key !== "records")
  return { records: new Map(records), others: Object.fromEntries(others) }
}

export function storeText({ records, others }: Store): string {
  const entries = [...records.keys()].sort().map((key) => [key, toHex(records.get(key)!)])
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
