import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { z } from "zod"
import { UserError } from "../sim/user-error"
import { PACKAGE_ROOT } from "./paths"

const MANIFEST_FILE = "devs.json"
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

/** The folders that hold `devs.json`, `src` and `boards`: ours, then the user's if it has a manifest. */
export function projectRoots(): string[] {
  const here = join(process.cwd(), "/")
  return here !== PACKAGE_ROOT && existsSync(join(here, MANIFEST_FILE))
    ? [PACKAGE_ROOT, here]
    : [PACKAGE_ROOT]
}

/** Our manifest, with whichever keys the user's own sets in their place. */
export function readManifest(): Manifest {
  const files = projectRoots().map((root) => join(root, MANIFEST_FILE))
  const result = manifestSchema.safeParse(Object.assign({}, ...files.map(readJson)))
  if (result.success) return result.data
  const faults = result.error.issues.map(
    ({ path, message }) => `${path.join(".") || "top level"}: ${message}`,
  )
  throw new UserError(`${files.at(-1)}: ${faults.join("; ")}`)
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""))
  } catch (error) {
    throw new UserError(`${file}: ${(error as Error).message}`)
  }
}
