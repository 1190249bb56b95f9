// `npm run generate:boards`: rewrites the wiring pages and the JSON Schema from the board files.
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { readManifest } from "../manifest"
import { PACKAGE_ROOT } from "../paths"
import { writeUserFile } from "../user-files"
import { loadBoard } from "./load"
import { boardJsonSchema } from "./schema"
import { wiringFiles } from "./wiring-page"

const EXAMPLES = join(PACKAGE_ROOT, "boards/examples")

function writePages(folder: string, boards: string[]): void {
  for (const [name, content] of boards.flatMap((board) => Object.entries(wiringFiles(loadBoard(board))))) {
    writeUserFile(join(PACKAGE_ROOT, folder, name), content)
  }
}

writePages("docs/boards", readManifest().boards)
writePages(
  "docs/boards/examples",
  readdirSync(EXAMPLES).map((file) => join(EXAMPLES, file)),
)
writeUserFile(
  join(PACKAGE_ROOT, "boards/board.schema.json"),
  `${JSON.stringify(boardJsonSchema(), null, 2)}\n`,
)
