import { join } from "node:path"
import type { Command } from "commander"
import { namedBoard } from "./options"

interface BoardsOptions {
  wiring?: string
  schema?: boolean
}

export function addBoardsCommand(cli: Command): void {
  cli
    .command("boards")
    .description("list the handhelds, or check one and print its pins")
    .argument("[boards...]", "boards' names, or the paths of your own board files")
    .option("--board <board>", "the same as the argument")
    .option("--wiring <folder>", "write each board's pin table and wiring diagram there")
    .option("--schema", "print the JSON Schema of board files, for an editor")
    .action((names: string[], { board, ...options }: BoardsOptions & { board?: string }) => {
      for (const name of names) namedBoard(name, board)
      return boards(board === undefined ? names : [board], options)
    })
}

async function boards(chosen: string[], { wiring, schema }: BoardsOptions): Promise<void> {
  if (schema) {
    const { boardJsonSchema } = await import("../boards/schema")
    return console.log(JSON.stringify(boardJsonSchema(), null, 2))
  }
  const { loadBoard } = await import("../boards/load")
  const { readManifest } = await import("../manifest")
  const all = (chosen.length ? chosen : readManifest().boards).map(loadBoard)
  if (wiring === undefined) {
    const { describeBoard, listBoards } = await import("../boards/describe")
    return console.log(chosen.length ? all.map(describeBoard).join("\n\n") : listBoards(all))
  }
  const { wiringFiles } = await import("../boards/wiring-page")
  const { writeUserFile } = await import("../user-files")
  const { checkOutput, WIRING } = await import("../outputs")
  const files = all.flatMap((board) => Object.entries(wiringFiles(board)))
  for (const [name] of files) checkOutput(join(wiring, name), WIRING)
  for (const [name, content] of files) {
    writeUserFile(join(wiring, name), content)
    console.log(`Wrote ${join(wiring, name)}`)
  }
}
