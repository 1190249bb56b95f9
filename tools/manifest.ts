import { dirname, join } from "node:path"
import { closest } from "fastest-levenshtein"
import { findUpSync } from "find-up-simple"
import { z } from "zod"
import { type Fault, JsonFile, type JsonFormat, numberOrText } from "./json-file"
import { PACKAGE_ROOT } from "./paths"

const MANIFEST_FILE = "devs.json"
const MANIFEST_FORMAT: JsonFormat = {
  kind: "manifest",
  whenEmpty: 'Write the keys to change, such as { "games": ["brickfall"] }',
  tidy: (text, [key]) => (key === "version" || key === "budgets" ? numberOrText(text) : text),
}

const limit = z.number().positive()
const names = z.array(z.string().min(1)).min(1)

const manifestSchema = z.strictObject({
  version: z.literal(1),
  boards: names,
  defaultBoard: z.string(),
  games: z.array(z.string().regex(/^[a-z][a-z0-9-]*$/, "must be the name of a folder in src/games")).min(1),
  benchBoards: names,
  budgets: z.strictObject({
    codeBytes: limit,
    heapBytes: limit,
    frameP99Ms: limit,
    worstFrameMs: limit,
    speedUpOverStock: limit,
    rulesMs: limit,
    pressToPixelsMs: limit,
    screenChangeMs: limit,
  }),
})

export type Manifest = z.infer<typeof manifestSchema>

/** The folders that hold `devs.json`, `src` and `boards`: ours, then the user's if we are in or under one. */
export function projectRoots(): string[] {
  const manifest = findUpSync(MANIFEST_FILE)
  const project = manifest ? join(dirname(manifest), "/") : PACKAGE_ROOT
  return project === PACKAGE_ROOT ? [PACKAGE_ROOT] : [PACKAGE_ROOT, project]
}

/** Our manifest, with whichever keys the user's own sets in their place. */
export function readManifest(): Manifest {
  const [ours, theirs = ours] = projectRoots().map(
    (root) => new JsonFile(join(root, MANIFEST_FILE), MANIFEST_FORMAT),
  )
  const keys = z.looseObject({}).safeParse(theirs.content)
  const result = keys.success ? manifestSchema.safeParse({ ...(ours.content as object), ...keys.data }) : keys
  if (result.success) return result.data
  throw theirs.error(result.error.issues.flatMap((issue) => faultsOf(issue, ours.content)))
}

/** Our own manifest has every key, so it serves as the example. */
function faultsOf(issue: z.core.$ZodIssue, ours: unknown): Fault[] {
  const path = issue.path.map(String)
  const example = path.reduce((value, key) => Object(value)[Array.isArray(value) ? 0 : key], ours)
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
