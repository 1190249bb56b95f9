// The game in docs/writing-a-game.md has no other source than that page.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { PACKAGE_ROOT } from "../paths"
import { writeUserFile } from "../user-files"

export const GUIDE = join(PACKAGE_ROOT, "docs/writing-a-game.md")

/** Writes each block of code that stands under a file's name to that file in `folder`, and returns the names. */
export function writeGuideProject(folder: string): string[] {
  const blocks = [...readFileSync(GUIDE, "utf8").matchAll(/^`([^`\s]+)`\s+```\w+\r?\n([^]*?)^```/gm)]
  for (const [, file, code] of blocks) writeUserFile(join(folder, file), code)
  return blocks.map(([, file]) => file)
}
