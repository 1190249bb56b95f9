import { createHash } from "node:crypto"
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"
import envPaths from "env-paths"

/** The checkout, or the installed package. Never written to. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url))

export function cacheFolder(): string {
  return process.env.POCKET_ARCADE_CACHE || envPaths("pocket-arcade", { suffix: "" }).cache
}

/** Writes through a temporary file, so that a failure or a reader never meets half a file. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true })
  const temporary = `${file}.${process.pid}.tmp`
  writeFileSync(temporary, content)
  renameSync(temporary, file)
}

/** What `make` gives, kept in the cache for as long as `inputs` stay the same. */
export async function cached(
  kind: string,
  inputs: (string | Uint8Array)[],
  make: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const hash = createHash("sha256")
  for (const input of inputs) hash.update(input).update("\0")
  const file = join(cacheFolder(), kind, hash.digest("hex").slice(0, 32))
  if (existsSync(file)) return readFileSync(file)
  const content = await make()
  writeWhole(file, content)
  return content
}
