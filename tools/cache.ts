import { createHash } from "node:crypto"
import { access, constants, mkdir, stat, utimes } from "node:fs/promises"
import { join } from "node:path"
import cacache from "cacache"
import { UserError } from "../sim/errors/user-error"
import { cacheFolder } from "./paths"
import { systemReason } from "./user-files"

/** About 280 images of the whole console. */
const MAX_CACHE_BYTES = 256 * 1024 * 1024

/** Its types lack the option. */
const removeEntry: (cache: string, key: string, options: { removeFully: boolean }) => Promise<unknown> =
  cacache.rm.entry

const buildsFolder = (): string => join(cacheFolder(), "builds")

/** What `make` returns, kept for as long as `inputs` stay the same. An entry that fails its checksum is made again. */
export async function cached(
  kind: string,
  inputs: (string | Uint8Array)[],
  make: () => Promise<Uint8Array>,
  maxBytes = MAX_CACHE_BYTES,
): Promise<Uint8Array> {
  const hash = createHash("sha256")
  for (const input of inputs) hash.update(input).update("\0")
  const key = `${kind}/${hash.digest("hex")}`
  const cache = buildsFolder()

  const entry = await cacache.get.info(cache, key).catch(unusable)
  if (entry) {
    const content = await cacache.get.byDigest(cache, entry.integrity).catch(() => undefined)
    if (content) {
      // The file's time says when it was last used. A cache that is read-only still serves.
      await utimes(entry.path, new Date(), new Date()).catch(() => {})
      return content
    }
    // `put` would leave the damaged copy in place.
    await cacache.rm.content(cache, entry.integrity).catch(unusable)
  }
  await checkCache()
  const content = await make()
  await cacache.put(cache, key, content).catch(unusable)
  await evict(cache, maxBytes).catch(unusable)
  return content
}

/** Removes the entries that were used longest ago. Another process that wants one of them makes it again. */
async function evict(cache: string, maxBytes: number): Promise<void> {
  const entries = Object.values(await cacache.ls(cache))
  if (entries.reduce((sum, { size }) => sum + size, 0) <= maxBytes) return
  const lastUse = async (entry: cacache.CacheObject): Promise<number> =>
    Math.max(entry.time, (await stat(entry.path).catch(() => undefined))?.mtimeMs ?? 0)
  const dated = await Promise.all(entries.map(async (entry) => ({ ...entry, time: await lastUse(entry) })))
  // Several keys can have one content.
  const kept = new Set<string>()
  let bytes = 0
  for (const { key, integrity, size } of dated.sort((a, b) => b.time - a.time)) {
    bytes += size
    if (bytes <= maxBytes) kept.add(integrity)
    else {
      await removeEntry(cache, key, { removeFully: true })
      if (!kept.has(integrity)) await cacache.rm.content(cache, integrity)
    }
  }
}

/** Throws if the cache cannot be written. Call it before slow work, so that the work is not wasted. */
export async function checkCache(): Promise<void> {
  await mkdir(buildsFolder(), { recursive: true }).catch(unusable)
  await access(buildsFolder(), constants.W_OK).catch(unusable)
}

function unusable(error: unknown): never {
  throw new UserError(
    `cannot use the cache ${cacheFolder()}: ${systemReason(error)}; set POCKET_ARCADE_CACHE to another folder`,
  )
}
