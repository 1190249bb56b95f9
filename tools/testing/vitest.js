// The Vitest settings that let a game's files load in Node. Plain JavaScript, because Vitest gives its own
// configuration's imports to Node as they are.
import { existsSync, readFileSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { tsImport } from "tsx/esm/api"

const here = (file) => fileURLToPath(new URL(file, import.meta.url))

const PNG_FILE = /\.png$/i

const pngAsArt = {
  name: "png-as-art",
  enforce: "pre",
  resolveId(name, importer) {
    if (!PNG_FILE.test(name) || !importer) return undefined
    return [name.replace(PNG_FILE, ".colour$&"), name]
      .map((file) => resolve(dirname(importer), file))
      .find(existsSync)
  },
  async load(file) {
    if (!PNG_FILE.test(file)) return undefined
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
  // A package that is linked lies outside the project.
  server: { fs: { allow: [".", here("../..")] } },
  test: {
    setupFiles: [here("device-globals.ts")],
    server: { deps: { inline: [/node_modules\/pocket-arcade\/(src|tools\/testing)\//] } },
  },
}
