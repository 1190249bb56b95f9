// The Vitest settings that let a game's files load in Node. Plain JavaScript, because Vitest gives its own
// configuration's imports to Node as they are.
import { existsSync, readFileSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { tsImport } from "tsx/esm/api"

const here = (file) => fileURLToPath(new URL(file, import.meta.url))

const pngAsArt = {
  name: "png-as-art",
  enforce: "pre",
  resolveId(name, importer) {
    if (!name.endsWith(".png") || !importer) return undefined
    return [name.replace(/png$/, "colour.png"), name]
      .map((file) => resolve(dirname(importer), file))
      .find(existsSync)
  },
  async load(file) {
    if (!file.endsWith(".png")) return undefined
    const { pngToArt } = await tsImport("../build/assets/png-art.ts", {
      parentURL: import.meta.url,
      tsconfig: false,
    })
    return `export default ${JSON.stringify(pngToArt(readFileSync(file)))}`
  },
}

/** Tests see the variants for a colour panel and two pads. */
export default {
  plugins: [pngAsArt],
  resolve: {
    extensions: [".colour.ts", ".eight.ts", ".ts", ".js", ".mjs", ".json"],
    alias: [{ find: /^@devicescript\/(core|graphics)$/, replacement: here("device-libraries.ts") }],
  },
  test: {
    setupFiles: [here("device-globals.ts")],
    server: { deps: { inline: [/node_modules\/pocket-arcade\/(src|tools\/testing)\//] } },
  },
}
