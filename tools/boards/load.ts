import { existsSync } from "node:fs"
import { basename, extname, join } from "node:path"
import type { Board } from "../../sim/handheld/board"
import { unknownName } from "../../sim/errors/user-error"
import { JsonFile } from "../json-file"
import { projectRoots, readManifest } from "../manifest"
import { BOARD_FORMAT } from "./board-text"
import { pinFaults } from "./pin-faults"
import { BARE_RP2040, boardFileSchema } from "./schema"
import { shapeFaults } from "./shape-faults"

export const isBoardFile = (nameOrPath: string): boolean => /[/\\.]/.test(nameOrPath)

/** The checked board for a name in `devs.json`, or for the path of a maker's own file. */
export function loadBoard(nameOrPath: string): Board {
  const file = isBoardFile(nameOrPath) ? nameOrPath : fileOfNamedBoard(nameOrPath)
  const text = new JsonFile(file, BOARD_FORMAT)
  const result = boardFileSchema.safeParse(text.content)
  if (!result.success) throw text.error([...text.repeats, ...shapeFaults(result.error.issues, text.content)])

  const name = basename(file, extname(file))
  const { title = name, fits, module, display, buttons, buttonsActiveHigh, buzzer } = result.data
  const chip = module === BARE_RP2040 ? { module: "pico", isBareRp2040: true } : { module }
  const board = { name, title, fits, ...chip, display, buttons, buttonsActiveHigh, buzzer }
  const faults = [...text.repeats, ...pinFaults(board)]
  if (faults.length) throw text.error(faults)
  return board
}

function fileOfNamedBoard(name: string): string {
  const { boards } = readManifest()
  if (!boards.includes(name)) throw unknownName("board", name, [...boards, "or a file such as ./mine.json"])
  const files = projectRoots().map((root) => join(root, "boards", `${name}.json`))
  return files.findLast(existsSync) ?? files[files.length - 1]
}
