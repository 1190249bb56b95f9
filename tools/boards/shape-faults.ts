import { closest, distance } from "fastest-levenshtein"
import type { z } from "zod"
import { intendedDisplay } from "./display-schema"
import type { Fault } from "./fault"
import { refuseController, refuseKey, refuseModule } from "./unsupported"

type Issue = z.core.$ZodIssue

const MAX_TYPO_EDITS = 2
const BUTTONS_FIX =
  "A handheld has up, down, left and right, and then either a and b, or up2, down2, left2 and right2. Start is optional"

/** What panels print beside their pins, and other words that a maker may reach for. */
const SYNONYMS: Record<string, string> = {
  scl: "sck",
  sck: "scl",
  clk: "sck",
  sda: "mosi",
  din: "mosi",
  d0: "sck",
  d1: "mosi",
  a0: "dc",
  rs: "dc",
  res: "reset",
  rst: "reset",
  bl: "backlight",
  blk: "backlight",
  led: "backlight",
  name: "title",
  board: "module",
  chip: "module",
  screen: "display",
  panel: "display",
  speaker: "buzzer",
  flip: "rotate180",
  rotate: "rotate180",
  rotation: "rotate180",
  mode: "spiMode",
  mirror: "mirrorX",
  flipx: "mirrorX",
  flipy: "mirrorY",
  activehigh: "buttonsActiveHigh",
  pause: "start",
  menu: "start",
}

const NEEDLESS_KEYS: Record<string, string> = {
  address: "Remove it: the address, 0x3C or 0x3D, is found by probing",
  miso: "Remove it: nothing is read from the panel",
}

const REFUSALS = new Map([
  ["module", refuseModule],
  ["display.controller", refuseController],
])

/** Turns what the schema found in `content` into faults. */
export function shapeFaults(issues: Issue[], content: unknown): Fault[] {
  const flat = withDisplayIssues(issues, content).flatMap(nearestLayout)
  const misspelt = new Set<string>()
  const strangers = flat.flatMap((issue) => {
    if (issue.code !== "unrecognized_keys") return []
    const parent = issue.path.map(String)
    const known = issue.message.split(", ")
    const absent = known.filter((key) => valueAt(content, [...parent, key]) === undefined)
    return issue.keys.map((key): Fault => {
      const refusal = refuseKey([...parent, key])
      if (refusal) return { path: [...parent, key], ...refusal }
      const needless = own(NEEDLESS_KEYS, key)
      const meant = needless ? undefined : intendedKey(key, absent)
      if (meant) misspelt.add([...parent, meant].join("."))
      const remove = parent[0] === "buttons" ? BUTTONS_FIX : `Remove it; the keys here are ${issue.message}`
      const fix = needless ?? (meant ? `Did you mean "${meant}"?` : remove)
      return { path: [...parent, key], cause: "there is no such key", fix }
    })
  })
  const values = flat
    .filter(({ code, path }) => code !== "unrecognized_keys" && !misspelt.has(path.join(".")))
    .map((issue): Fault => {
      const path = issue.path.map(String)
      const value = valueAt(content, path)
      const refusal = REFUSALS.get(path.join("."))?.(value)
      if (refusal) return { path, ...refusal }
      if (issue.code === "custom" && issue.params?.cause)
        return { path, cause: issue.params.cause, fix: issue.message }
      if (value !== undefined) return { path, cause: `${describe(value)} is not allowed`, fix: issue.message }
      return { path, cause: "it is missing", fix: path[0] === "buttons" ? BUTTONS_FIX : issue.message }
    })
  return [...strangers, ...values]
}

/** A display that fits no kind is judged against the one that it is meant to be. */
function withDisplayIssues(issues: Issue[], content: unknown): Issue[] {
  const others = issues.filter(({ path }) => path[0] !== "display")
  if (others.length === issues.length) return issues
  const display = valueAt(content, ["display"])
  const inner = intendedDisplay(display).safeParse(display).error?.issues ?? []
  return [...others, ...inner.map((issue) => ({ ...issue, path: ["display", ...issue.path] }))]
}

/** Buttons that fit neither layout are judged against the one that they come closer to. */
function nearestLayout(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union" || issue.path.join(".") !== "buttons") return [issue]
  const weight = (issues: Issue[]): number =>
    issues.reduce((sum, each) => sum + (each.code === "unrecognized_keys" ? each.keys.length : 1), 0)
  const [nearest] = issue.errors.toSorted((a, b) => weight(a) - weight(b))
  return nearest.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }))
}

function intendedKey(key: string, candidates: string[]): string | undefined {
  const lower = key.toLowerCase()
  const synonym = own(SYNONYMS, lower)
  if (synonym && candidates.includes(synonym)) return synonym
  const nearest = candidates.length ? closest(lower, candidates) : ""
  const edits = distance(lower, nearest.toLowerCase())
  return edits <= MAX_TYPO_EDITS && edits < nearest.length ? nearest : undefined
}

function own(table: Record<string, string>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined
}

function valueAt(content: unknown, path: string[]): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], content)
}

function describe(value: unknown): string {
  return Array.isArray(value) ? "a list" : JSON.stringify(value)
}
