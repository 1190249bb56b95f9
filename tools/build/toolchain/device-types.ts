// @devicescript/core, drivers and the rest are not on npm, so editors and the type checker need them written
// out, as `devs build` would. A build does not.
import { join } from "node:path"
import { PACKAGE_ROOT } from "../../paths"
import { writeUserFile } from "../../user-files"
import { devicePackages } from "./upstream"

/** A user's project keeps them outside node_modules, from which every `npm install` would remove them. */
export function writeDeviceTypes(root: string): void {
  const folder = root === PACKAGE_ROOT ? "node_modules/@devicescript" : ".devicescript/types"
  for (const [file, text] of Object.entries(devicePackages())) {
    const [, path] = file.split("node_modules/@devicescript/")
    // They were written for TypeScript 4.9, and only their types matter here.
    const header = file.endsWith(".ts") ? "// @ts-nocheck\n" : ""
    if (path) writeUserFile(join(root, folder, path), header + text)
  }
}
