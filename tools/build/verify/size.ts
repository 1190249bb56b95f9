import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import type { Program } from "../../../sim/program/program"
import { UserError } from "../../../sim/errors/user-error"
import { describeShares, sharesOf } from "./shares"

/** The VM's program counter has 16 bits. */
export const CODE_LIMIT = 65536
export const PICO_IMAGE_LIMIT = 110464
export const ESP32_IMAGE_LIMIT = 225152
/** Where the image's header gives the start and length of the functions' code. */
const CODE_SECTION_AT = 40

export interface Sizes {
  /** Where the code ends, counted from the start of the image. */
  codeBytes: number
  imageBytes: number
  imageLimit: number
  codeByFolder: Record<string, number>
}

function folderOf(file: string): string {
  if (!file.startsWith("src/")) return "libraries"
  return /^src\/((?:games\/)?[^/]+)\//.exec(file)?.[1] ?? "start-up"
}

export function imageLimitOf({ module }: Program["board"]): number {
  return module.startsWith("esp32") ? ESP32_IMAGE_LIMIT : PICO_IMAGE_LIMIT
}

export function sizesOf({ image, symbols, board }: Program): Sizes {
  const header = new DataView(image.buffer, image.byteOffset)
  const codeByFolder: Record<string, number> = {}
  const add = (file: string, bytes: number): void => {
    codeByFolder[folderOf(file)] = (codeByFolder[folderOf(file)] ?? 0) + bytes
  }
  for (const { file, size, lines } of symbols.functions) {
    // By line, because one function holds the top-level statements of every file.
    add(file, FUNCTION_HEADER_BYTES + (lines[0]?.offset ?? size))
    lines.forEach((line, index) => add(line.file, (lines[index + 1]?.offset ?? size) - line.offset))
  }
  return {
    codeBytes: header.getUint32(CODE_SECTION_AT, true) + header.getUint32(CODE_SECTION_AT + 4, true),
    imageBytes: image.length,
    imageLimit: imageLimitOf(board),
    codeByFolder,
  }
}

export function checkLimits(program: Program): void {
  const { codeBytes, imageBytes, imageLimit } = sizesOf(program)
  const overBy = (what: string, bytes: number, limit: number, taker: string): string[] =>
    bytes > limit
      ? [`the ${what} is ${bytes} bytes, and ${taker} takes ${limit}: it is ${bytes - limit} over`]
      : []
  const codeFault = overBy("code", codeBytes, CODE_LIMIT - 1, "the VM")
  const faults = [...codeFault, ...overBy("image", imageBytes, imageLimit, "the board")]
  if (!faults.length) return
  const cures = [
    ...(program.games.length > 1 ? ['leave a game out of "games" in devs.json'] : []),
    codeFault.length
      ? "move tables from code into Buffers in data files"
      : "make the pictures and maps smaller",
  ]
  throw new UserError(
    [...faults, describeShares(sharesOf(program, codeBytes)), `To make room, ${cures.join(", or ")}.`].join(
      "\n",
    ),
  )
}
