// Shares an image's bytes out among its games, to show an author what takes the room.
import type { Program, SourceLine } from "../../../sim/program/program"
import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import { nodesOf } from "../optimise/code"
import { asciiString, bufferLiteral, readImage, Section, utf8Record } from "../optimise/image"
import { Op } from "../optimise/opcodes"
import { gameOf } from "../read/resolve"

export interface Share {
  name: string
  code: number
  data: number
}

const BUFFER_ENTRY_BYTES = 8

/** The game that a line is in, or that it was inlined into. */
const gameAt = (line?: SourceLine): string => (line ? gameOf(line.file) || gameAt(line.calledFrom) : "")

/** Each game with what it alone uses, largest first, and then the console with the rest. They add up to the image. */
export function sharesOf(program: Program, codeBytes: number): Share[] {
  const games = program.games.map(({ name }) => ({ name, code: 0, data: program.poolBytes[name] ?? 0 }))
  const add = (game: string, kind: "code" | "data", bytes: number): void => {
    const share = games.find(({ name }) => name === game)
    if (share) share[kind] += bytes
  }
  for (const { file, size, lines } of program.symbols.functions) {
    add(gameOf(file), "code", FUNCTION_HEADER_BYTES + (lines[0]?.offset ?? size))
    lines.forEach((line, index) =>
      add(gameAt(line), "code", (lines[index + 1]?.offset ?? size) - line.offset),
    )
  }
  for (const game of usersOfLiterals(program)) add(game, "data", 1)

  const rest = (kind: "code" | "data", all: number): number =>
    games.reduce((left, game) => left - game[kind], all)
  return [
    ...games.sort((a, b) => b.code + b.data - a.code - a.data),
    {
      name: "the console",
      code: rest("code", codeBytes),
      data: rest("data", program.image.length - codeBytes),
    },
  ]
}

/** For each byte of the strings and Buffers: the game that names it, or "" if the console or several do. */
function usersOfLiterals(program: Program): string[] {
  const unit = readImage(program)
  const { sections } = unit
  const users = new Map<number, string>()
  /** Sections are views of one copy of the image, so an offset tells any two bytes apart. */
  const use = (game: string, { byteOffset, length }: Uint8Array): void => {
    for (let at = byteOffset; at < byteOffset + length; at++)
      users.set(at, (users.get(at) ?? game) === game ? game : "")
  }
  for (const { op, operand, source } of unit.routines.flatMap(nodesOf)) {
    const game = gameAt(source)
    if (op === Op.Utf8String) use(game, utf8Record(unit, operand))
    else if (op === Op.Buffer) {
      use(game, bufferLiteral(unit, operand))
      use(
        game,
        sections[Section.Buffers].subarray(operand * BUFFER_ENTRY_BYTES, (operand + 1) * BUFFER_ENTRY_BYTES),
      )
    } else if (op === Op.AsciiString || op === Op.AsciiField) {
      const start = sections[Section.AsciiStrings].readUInt16LE(2 * operand)
      use(game, sections[Section.StringData].subarray(start, start + asciiString(unit, operand).length + 1))
    }
  }
  return [...users.values()]
}

export function describeShares(shares: Share[]): string {
  const width = Math.max(...shares.map(({ name }) => name.length))
  const row = (name: string, ...cells: (string | number)[]): string =>
    `  ${name.padEnd(width)}${cells.map((cell) => String(cell).padStart(8)).join("")}`
  return [
    row("bytes", "code", "data", "in all"),
    ...shares.map(({ name, code, data }) => row(name, code, data, code + data)),
  ].join("\n")
}
