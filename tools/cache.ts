import { createHash } from "node:crypto"
import { access, constants, mkdir } from "node:fs/promises"
import { join } from "node:path"
import cacache from "cacache"
import { UserError } from "../sim/errors/user-error"
import { cacheFolder } from "./paths"
import { systemReason } from "./user-files"

const buildsFolder = (): string => join(cacheFolder(), "builds")

/** What `make` returns, kept for as long as `inputs` stay the same. An entry that fails its checksum is made again. */
export async function cached(
  kind: string,
  inputs: (string | Uint8Array)[],
  make: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const hash = createHash("sha256")
  for (const input of inputs) hash.update(input).update("\0")
  const key = `${kind}/${hash.digest("hex")}`
  const cache = buildsFolder()

  const entry = await cacache.get.info(cache, key).catch(unusable)
  if (entry) {
    const content = await cacache.get.byDigest(cache, entry.integrity).catch(() => undefined)
    if (content) return content
    // `put` would leave the damaged copy in place.
    await cacache.rm.content(cache, entry.integrity).catch(unusable)
  }
  await checkCache()
  const content = await make()
  await cacache.put(cache, key, content).catch(unusable)
  return content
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
