import { expect, test } from "vitest"
import { loadBoard } from "../../../tools/boards/load"
import { parseInput } from "../../../tools/run/input"

const TEXT = "# warm up\n2 left\n4 right a # go\n5\n7 b\n"
const HELD = [0, 0, 4, 4, 24, 0, 0, 32, 32]

function held(content, board = "pico-oled") {
  const buttons = parseInput("in.txt", Buffer.from(content), loadBoard(board))
  return HELD.map((_, tick) => buttons(tick))
}

test.each([
  ["as documented", TEXT],
  ["CRLF and a byte-order mark", `\uFEFF${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["tabs and blank lines", TEXT.replaceAll(" ", "\t").replaceAll("\n", "\n\n\t")],
  ["capitals", TEXT.toUpperCase()],
  ["commas", "2,left\n4, right, a\n5,\n7,b"],
])("buttons are held from their tick on: %s", (_, content) => {
  expect(held(content)).toEqual(HELD)
})

test("on two pads, A and B are the right pad's right and down", () => {
  expect(held(TEXT, "sprig")).toEqual(HELD)
  expect(held("2 left\n4 right right2\n5\n7 down2", "sprig")).toEqual(HELD)
})

test("an empty file holds nothing", () => {
  expect(held("")).toEqual(HELD.map(() => 0))
})

test("an earlier tick can be asked for again", () => {
  const buttons = parseInput("in.txt", Buffer.from(TEXT), loadBoard("sprig"))
  expect([100, 3, 0, 4].map(buttons)).toEqual([32, 4, 0, 24])
})

test.each([
  ["1 left\n\n2 jump", 'line 3: unknown button "jump"; pico-oled has: up, down, left, right, a, b'],
  ["1 up2", 'line 1: unknown button "up2"'],
  ["1 constructor", 'line 1: unknown button "constructor"'],
  ["1 left\n9 rig", 'line 2: unknown button "rig"'],
  ["5 a\r\n3 b", "line 2: ticks are out of order: 3 comes after 5"],
  ["5 a\n5 b", "line 2: tick 5 is given twice"],
  ["left 5", 'line 1: the tick must be a whole number, not "left"'],
  ["1.5 a", 'line 1: the tick must be a whole number, not "1.5"'],
  ["1,000 a", 'line 1: the tick must be a whole number, not "1,000"'],
  ["-1 a", 'line 1: the tick must be a whole number, not "-1"'],
])("%j gives the line and the cause", (content, message) => {
  expect(() => held(content)).toThrow(`in.txt, ${message}`)
})
