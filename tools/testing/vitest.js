// The Vitest settings that let a game's files load in Node. Plain JavaScript, because Vitest gives its own
// configuration's imports to Node as they are.
import { existsSync, readFileSync } from "node:fs"
import { dirname, resolve, sep } from "node:path"
import { fileURLToPath } from "node:url"
import { tsImport } from "tsx/esm/api"

const here = (file) => fileURLToPath(new URL(file, import.meta.url))
const withSlashes = (path) => path.replaceAll(sep, "/")

const ART_FILE = /\.(png|tmx|tmj)$/i

/** The file itself, or its variant for a colour panel if it has one. */
const variantOf = (path) => [path.replace(/\.\w+$/, ".colour$&"), path].find(existsSync)

const importArt = {
  name: "import-art",
  enforce: "pre",
  resolveId(name, importer) {
    return ART_FILE.test(name) && importer ? variantOf(resolve(dirname(importer), name)) : undefined
  },
  async load(file) {
    if (!ART_FILE.test(file)) return undefined
    const { artModule } = await tsImport("../build/assets/load-art.ts", {
      parentURL: import.meta.url,
      tsconfig: false,
    })
    const read = (path) => {
      const name = withSlashes(variantOf(path) ?? path)
      this.addWatchFile(name)
      return { name, bytes: readFileSync(name) }
    }
    const packer = (name) => withSlashes(here(`../../src/pack/${name}`))
    return artModule(read(file), { read, packer, notes: new Set() })
  },
}

/** Tests see the variants for a colour panel and two pads. */
export default {
  plugins: [importArt],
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
