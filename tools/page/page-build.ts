import type { Build } from "../../sim/page/delivery"
import { loadBoard } from "../boards/load"
import { buildProgram } from "../build/program"
import { CODE_LIMIT, sizesOf } from "../build/verify/size"

export async function pageBuild(board: string, games?: string[]): Promise<Build> {
  const program = await buildProgram({ board: loadBoard(board), games })
  return { program, codeBytes: sizesOf(program).codeBytes, codeLimit: CODE_LIMIT }
}
