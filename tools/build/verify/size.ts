import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import type { Program } from "../../../sim/program/program"
import { UserError } from "../../../sim/errors/user-error"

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
    imageLimit: board.module.startsWith("esp32") ? ESP32_IMAGE_LIMIT : PICO_IMAGE_LIMIT,
    codeByFolder,
  }
}

export function checkLimits(program: Program): void {
  const { codeBytes, imageBytes, imageLimit } = sizesOf(program)
  const remedy = 'leave a game out of "games" in devs.json'
  if (codeBytes >= CODE_LIMIT) {
    throw new UserError(`the code is ${codeBytes} bytes, and the VM takes under ${CODE_LIMIT}; ${remedy}`)
  }
  if (imageBytes > imageLimit) {
    throw new UserError(`the image is ${imageBytes} bytes, and the board takes ${imageLimit}; ${remedy}`)
  }
}
