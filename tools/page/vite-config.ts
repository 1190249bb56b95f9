import { createRequire } from "node:module"
import { join } from "node:path"
import type { InlineConfig } from "vite"
import { cacheFolder, PACKAGE_ROOT } from "../paths"

/** Its `browser` entry is CommonJS, which Vite does not convert for a page that is itself under node_modules. */
export const GIF_LIBRARY = createRequire(import.meta.url).resolve("gifenc/dist/gifenc.esm.js")

/** Reads no configuration from the folders around the package, and writes only to the cache. */
export function viteConfig(): InlineConfig {
  return {
    root: join(PACKAGE_ROOT, "sim/page"),
    base: "./",
    configFile: false,
    envFile: false,
    publicDir: false,
    cacheDir: join(cacheFolder(), "vite"),
    logLevel: "warn",
    clearScreen: false,
    css: { postcss: {} },
    esbuild: { target: "es2022", tsconfigRaw: "{}" },
    optimizeDeps: { noDiscovery: true, include: [] },
    resolve: { alias: { gifenc: GIF_LIBRARY } },
  }
}
