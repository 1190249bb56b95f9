import { existsSync, readFileSync } from "node:fs"
import { basename, extname, join } from "node:path"
import { z } from "zod"
import type { Board } from "../../sim/board"
import { UserError, unknownName } from "../../sim/user-error"
import { projectRoots, readManifest } from "../manifest"
import { boardFileSchema } from "./schema"

/** The checked board for a name in `devs.json`, or for the path of a maker's own file. */
export function loadBoard(nameOrPath: string): Board {
  const file = /[/\\.]/.test(nameOrPath) ? nameOrPath : fileOfNamedBoard(nameOrPath)
  if (!existsSync(file)) throw new UserError(`${file}: no such board file`)
  const result = boardFileSchema.safeParse(JSON.parse(readFileSync(file, "utf8")))
  if (!result.success) throw new UserError(`${file}:\n${z.prettifyError(result.error)}`)
  const { title, module, display, buttons, buzzer } = result.data
  return { name: basename(file, extname(file)), title, module, display, buttons, buzzer }
}

function fileOfNamedBoard(name: string): string {
  const { boards } = readManifest()
  if (!boards.includes(name)) throw unknownName("board", name, boards)
  const files = projectRoots().map((root) => join(root, "boards", `${name}.json`))
  return files.findLast(existsSync) ?? files[files.length - 1]
}
