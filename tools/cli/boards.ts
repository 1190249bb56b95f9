import { join } from "node:path"
import type { Command } from "commander"

interface BoardsOptions {
  wiring?: string
  schema?: boolean
}

export function addBoardsCommand(cli: Command): void {
  cli
    .command("boards")
    .description("list the handhelds, or check one and print its pins")
    .argument("[board]", "a board's name, or the path of your own board file")
    .option("--board <board>", "the same as the argument")
    .option("--wiring <folder>", "write each board's pin table and wiring diagram there")
    .option("--schema", "print the JSON Schema of board files, for an editor")
    .action((argument: string | undefined, options: BoardsOptions & { board?: string }) =>
      boards(argument ?? options.board, options),
    )
}

async function boards(chosen: string | undefined, { wiring, schema }: BoardsOptions): Promise<void> {
  if (schema) {
    const { boardJsonSchema } = await import("../boards/schema")
    return console.log(JSON.stringify(boardJsonSchema(), null, 2))
  }
  const { loadBoard } = await import("../boards/load")
  const { readManifest } = await import("../manifest")
  const all = (chosen === undefined ? readManifest().boards : [chosen]).map(loadBoard)
  if (wiring === undefined) {
    const { describeBoard, listBoards } = await import("../boards/describe")
    return console.log(chosen === undefined ? listBoards(all) : describeBoard(all[0]))
  }
  const { wiringFiles } = await import("../boards/wiring-page")
  const { writeUserFile } = await import("../user-files")
  for (const [name, content] of all.flatMap((board) => Object.entries(wiringFiles(board)))) {
    writeUserFile(join(wiring, name), content)
    console.log(`Wrote ${join(wiring, name)}`)
  }
}
