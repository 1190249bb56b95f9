// Finds, reads and checks the manifest, devs.json.
import { dirname, join } from "node:path"
import { closest } from "fastest-levenshtein"
import { findUpSync } from "find-up-simple"
import { z } from "zod"
import { budgetsSchema, mergeBudgets } from "./budgets"
import { type Fault, JsonFile, type JsonFormat, numberOrText } from "./json-file"
import { PACKAGE_ROOT } from "./paths"

const MANIFEST_FILE = "devs.json"
const MANIFEST_FORMAT: JsonFormat = {
  kind: "manifest",
  whenEmpty: 'Write the keys to change, such as { "games": ["brickfall"] }',
  tidy: (text, [key]) =>
    ["version", "budgets", "shortfalls"].includes(String(key)) ? numberOrText(text) : text,
}

const names = z.array(z.string().min(1)).min(1)

const manifestSchema = z.strictObject({
  version: z.literal(1),
  boards: names,
  defaultBoard: z.string(),
  games: z.array(z.string().regex(/^[a-z][a-z0-9-]*$/, "must be the name of a folder in src/games")).min(1),
  /** Tells this project's exported games from others of the same name, in a browser's storage. */
  saveId: z.string().min(1).optional(),
  benchBoards: names,
  budgets: budgetsSchema,
  /** For a budget that is out of reach, the figure that `bench` accepts meanwhile. */
  shortfalls: budgetsSchema.partial(),
})

export type Manifest = z.infer<typeof manifestSchema>

/** The folder of the nearest `devs.json` at or above the current one. */
export function projectFolder(): string | undefined {
  const manifest = findUpSync(MANIFEST_FILE)
  return manifest && join(dirname(manifest), "/")
}

/** The folders that hold `devs.json`, `src` and `boards`: ours, then the user's if we are in or under one. */
export function projectRoots(): string[] {
  const project = projectFolder() ?? PACKAGE_ROOT
  return project === PACKAGE_ROOT ? [PACKAGE_ROOT] : [PACKAGE_ROOT, project]
}

/** Our manifest, with whichever keys the user's own sets in their place. */
export function readManifest(): Manifest {
  const [ours, theirs = ours] = projectRoots().map(
    (root) => new JsonFile(join(root, MANIFEST_FILE), MANIFEST_FORMAT),
  )
  const keys = z.looseObject({}).safeParse(theirs.content)
  const defaults = ours.content as Manifest
  const budgets = mergeBudgets(defaults.budgets, keys.data?.budgets)
  // Our shortfalls excuse our own games, and so are no default.
  const merged = { ...defaults, shortfalls: {}, ...keys.data, budgets }
  const result = keys.success ? manifestSchema.safeParse(merged) : keys
  if (result.success) return result.data
  throw theirs.error(result.error.issues.flatMap((issue) => faultsOf(issue, defaults)))
}

/** Our own manifest has every key, so it serves as the example. */
function faultsOf(issue: z.core.$ZodIssue, ours: Manifest): Fault[] {
  const path = issue.path.map(String)
  const model = { ...ours, shortfalls: ours.budgets, saveId: "any-text" }
  const example = path.reduce<unknown>((value, key) => Object(value)[Array.isArray(value) ? 0 : key], model)
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys(Object(example))
    const fixFor = (key: string): string => `Did you mean "${closest(key, known)}"?`
    return issue.keys.map((key) => ({
      path: [...path, key],
      cause: "there is no such key",
      fix: fixFor(key),
    }))
  }
  const cause = issue.message
    .replace(/^Invalid input: /, "")
    .replace(/.*received undefined$/, "it is missing")
  const fix = path.length && example ? `Write it like ${JSON.stringify(example)}` : "Write it in { }"
  return [{ path, cause, fix }]
}
