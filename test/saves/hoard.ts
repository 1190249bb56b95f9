// An image of the game in ./overlay, and its records as docs/playing.md gives them.
import { seal, unseal } from "../../sim/saves/record"
import { emptyStore } from "../../sim/saves/store"
import { Font, lettering } from "../../src/pack/font"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { countArt } from "../support/find-art"

const programs = new Map()

export function hoardProgram(board = "pico-oled") {
  if (!programs.has(board))
    programs.set(
      board,
      buildProgram({ board: loadBoard(board), overlay: "test/saves/overlay", games: ["hoard"] }),
    )
  return programs.get(board)
}

export const TABLES = ["hoard/plain", "hoard/option"]

/** From rows such as "90 ANN". */
export function table(...rows) {
  const bytesOf = ([score, initials]) => [
    ...new Uint8Array(Uint32Array.of(score).buffer),
    ...Buffer.from(initials),
  ]
  return seal([1, ...[0, 1, 2].flatMap((at) => bytesOf((rows[at] ?? "0 ---").split(" ")))])
}

export const savedBytes = (...bytes) => seal([1, ...Array.from({ length: 16 }, (_, at) => bytes[at] ?? 0)])

export const storeOf = (records) => ({ ...emptyStore(), records: new Map(Object.entries(records)) })

/** All that a map of records holds. */
export function contentsOf(records) {
  const body = (key, ...otherwise) => Buffer.from(unseal(records.get(key)) ?? [1, ...otherwise])
  const rowsOf = (bytes) =>
    [1, 8, 15]
      .filter((at) => at < bytes.length && bytes.readUInt32LE(at))
      .map((at) => `${bytes.readUInt32LE(at)} ${bytes.toString("ascii", at + 4, at + 7)}`)
  return {
    sound: body("/settings", 1)[1],
    music: body("/music", 1)[1],
    tables: TABLES.map((key) => rowsOf(body(key))),
    medals: body("+hoard", 0, 0).readUInt16LE(1),
    level: body("hoard", 1)[1],
    coins: body("Hoard", 0, 0)[1],
    bought: body("Hoard", 0, 0)[2],
  }
}

export const shows = (handheld, words, font = Font.Small) =>
  countArt(handheld, lettering(words, font, "#")) > 0
