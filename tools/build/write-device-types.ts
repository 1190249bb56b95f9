// Writes @devicescript/core, drivers and the rest into node_modules, as `devs build` would, for editors and
// the type checker. They are not on npm, and `npm install` removes them. A build does not need them there.
import { join } from "node:path"
import { PACKAGE_ROOT } from "../paths"
import { writeUserFile } from "../user-files"
import { loadCompiler } from "./upstream"

const compiler = loadCompiler()
for (const [file, text] of Object.entries(compiler.preludeFiles(compiler.resolveBuildConfig({})))) {
  // They were written for TypeScript 4.9, and only their types matter here.
  const header = file.endsWith(".ts") ? "// @ts-nocheck\n" : ""
  if (file.startsWith("node_modules/")) writeUserFile(join(PACKAGE_ROOT, file), header + text)
}
