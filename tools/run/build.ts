// The `build` command: a board's image as a file, and how much room it leaves.
import { join } from "node:path"
import type { Launch } from "../../sim/program/launch"
import { loadBoard } from "../boards/load"
import { warningsOn } from "../boards/notes"
import { describeShares, sharesOf } from "../build/verify/shares"
import { CODE_LIMIT, type Sizes, sizesOf } from "../build/verify/size"
import { readManifest } from "../manifest"
import { checkOutputs, IMAGE } from "../outputs"
import { writeUserFile } from "../user-files"
import { launchedProgram } from "./launch"

export interface BuildCommandOptions {
  board?: string
  launch?: Launch
  out?: string
}

export async function build(options: BuildCommandOptions, print: (line: string) => void): Promise<void> {
  const { defaultBoard, budgets } = readManifest()
  const board = loadBoard(options.board ?? defaultBoard)
  for (const warning of warningsOn(board)) console.warn(warning)
  const file = options.out ?? join("dist", "boards", `${board.name}.devs`)
  checkOutputs({ "--out": file }, { "the board": options.board }, { "--out": IMAGE })
  const program = await launchedProgram(board, options.launch)
  writeUserFile(file, program.image)
  print(`Wrote ${file} for ${board.name}, with ${program.games.map(({ name }) => name).join(", ")}.`)
  print(describeSizes(sizesOf(program), budgets.codeBytes))
  print(describeShares(sharesOf(program, sizesOf(program).codeBytes)))
}

export function describeSizes(sizes: Sizes, codeBudget: number): string {
  const { codeBytes, imageBytes, imageLimit } = sizes
  const folders = Object.entries(sizes.codeByFolder).sort(([, a], [, b]) => b - a)
  folders.push(["tables", folders.reduce((rest, [, bytes]) => rest - bytes, codeBytes)])
  const width = Math.max(...folders.map(([folder]) => folder.length)) + 4
  const row = (name: string, bytes: number): string => name.padEnd(width) + String(bytes).padStart(6)
  const against = (bytes: number, limit: number): string =>
    `bytes of ${limit} (${Math.round((100 * bytes) / limit)}%)`
  const spare = codeBudget - codeBytes
  const budget = `${Math.abs(spare)} ${spare < 0 ? "OVER" : "under"} the budget of ${codeBudget}`
  return [
    `${row("code", codeBytes)} ${against(codeBytes, CODE_LIMIT)}, ${budget}`,
    ...folders.map(([folder, bytes]) => row(`  ${folder}`, bytes)),
    `${row("image", imageBytes)} ${against(imageBytes, imageLimit)}, ${imageLimit - imageBytes} free`,
  ].join("\n")
}
