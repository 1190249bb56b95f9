import { readFileSync } from "node:fs"
import { join } from "node:path"
import { PACKAGE_ROOT } from "../paths"

/** Replaces each `<!-- include NAME -->` with that file of sim/page/parts, which both pages use. */
export function includeParts(html: string): string {
  return html.replace(/<!-- include (\S+) -->/g, (_, name: string) =>
    readFileSync(join(PACKAGE_ROOT, "sim/page/parts", name), "utf8"),
  )
}
