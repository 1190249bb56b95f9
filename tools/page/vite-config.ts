import { createRequire } from "node:module"
import { join } from "node:path"
import type { InlineConfig } from "vite"
import { UserError } from "../../sim/errors/user-error"
import { cacheFolder, PACKAGE_ROOT } from "../paths"
import { includeParts } from "./parts"

/** Its `browser` entry is CommonJS, which Vite does not convert for a page that is itself under node_modules. */
export const GIF_LIBRARY = createRequire(import.meta.url).resolve("gifenc/dist/gifenc.esm.js")

/** Vite takes a file's path for a URL, and so cannot find one that has these in it. */
function checkPath(): void {
  const [character] = /[#?]/.exec(PACKAGE_ROOT) ?? []
  if (!character) return
  throw new UserError(
    `the simulator's page cannot be built from ${PACKAGE_ROOT}, because its bundler cannot read a path with "${character}" in it. Rename or move that folder. The other commands work here.`,
  )
}

/** Reads no configuration from the folders around the package, and writes only to the cache. */
export function viteConfig(): InlineConfig {
  checkPath()
  return {
    root: join(PACKAGE_ROOT, "sim/page"),
    base: "./",
    configFile: false,
    envFile: false,
    publicDir: false,
    plugins: [{ name: "parts", transformIndexHtml: { order: "pre", handler: includeParts } }],
    cacheDir: join(cacheFolder(), "vite"),
    logLevel: "warn",
    clearScreen: false,
    css: { postcss: {} },
    esbuild: { target: "es2022", tsconfigRaw: "{}" },
    optimizeDeps: { noDiscovery: true, include: [] },
    resolve: { alias: { gifenc: GIF_LIBRARY } },
  }
}
