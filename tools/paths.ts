import { fileURLToPath } from "node:url"
import envPaths from "env-paths"

/** The checkout, or the installed package. Never written to. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url))

export function cacheFolder(): string {
  return process.env.POCKET_ARCADE_CACHE || envPaths("pocket-arcade", { suffix: "" }).cache
}
