import fc from "fast-check"
import { expect, test } from "vitest"
import { formatReplay, parseReplay } from "../../../sim/replay/format"
import { MAX_FILE_BYTES } from "../../../sim/text/typed-text"
import { UserError } from "../../../sim/errors/user-error"

const TEXT = `pocket-arcade replay 2
game brickfall
mode hard
level 2
seed 77
option 3
revision 4
play 0*2 4
check 3 0000abcd xyz
play 4 128
check 5 1234ef00 0a
end
`
const REPLAY = {
  run: { game: "brickfall", mode: "hard", level: 2, seed: 77, option: 3, revision: 4, saved: "" },
  actions: [0, 0, 4, 4, 128],
  marks: "xyz0a",
  checkpoints: new Map([
    [3, "0000abcd"],
    [5, "1234ef00"],
  ]),
}
const parse = (content) => parseReplay("my.replay", Buffer.from(content))

test("version 1 has no revision line, and was played under the first", () => {
  const released = TEXT.replace("replay 2", "replay 1").replace("revision 4\n", "")
  expect(parse(released)).toEqual({ ...REPLAY, run: { ...REPLAY.run, revision: 1 } })
})

test("version 2 is written and read as documented", () => {
  expect(formatReplay(REPLAY)).toBe(TEXT)
  expect(parse(TEXT)).toEqual(REPLAY)
})

test("version 3 adds the saved bytes, and refuses any that a game cannot have", () => {
  const withSaved = (digits) =>
    TEXT.replace("replay 2", "replay 3").replace("play 0*2", `saved ${digits}\nplay 0*2`)
  const replay = { ...REPLAY, run: { ...REPLAY.run, saved: "00ff".repeat(64) } }
  expect(formatReplay(replay)).toBe(withSaved(replay.run.saved))
  expect(parse(withSaved(replay.run.saved).toUpperCase())).toEqual(replay)
  for (const digits of ["f", "0g", "01".repeat(129)])
    expect(() => parse(withSaved(digits))).toThrow('line 8: "saved" takes up to 128 bytes')
})

test("any actions come back as they went in", () => {
  const action = fc.oneof(fc.constant(0), fc.nat(255))
  const comesBack = fc.property(fc.array(action), (actions) => {
    const checkpoints = new Map(actions.length ? [[actions.length, "00000000"]] : [])
    const replay = { ...REPLAY, actions, marks: "m".repeat(actions.length), checkpoints }
    expect(parse(formatReplay(replay))).toEqual(replay)
  })
  fc.assert(comesBack, { seed: 1 })
})

test.each(
  Object.entries({
    CRLF: TEXT.replaceAll("\n", "\r\n"),
    CR: TEXT.replaceAll("\n", "\r"),
    "a byte-order mark": `\uFEFF${TEXT}`,
    "UTF-16": Buffer.from(`\uFEFF${TEXT}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16(),
    tabs: TEXT.replaceAll(" ", "\t"),
    "no-break spaces": TEXT.replaceAll(" ", "\u00a0"),
    "blank lines and indents": `\n${TEXT.replaceAll("\n", " \n\n  ")}`,
    capitals: TEXT.toUpperCase(),
    comments: `# mine\n${TEXT.replaceAll("\n", " # end\n")}`,
    "no last line end": TEXT.trimEnd(),
  }),
)("it reads the same with %s", (_, content) => {
  expect(parse(content)).toEqual(REPLAY)
})

test("a file cut off at any byte is refused, with its last line", () => {
  for (let length = 1; length < TEXT.trimEnd().length; length++) {
    const cut = TEXT.slice(0, length)
    const line = cut.trimEnd().split("\n").length
    expect(() => parse(cut), cut).toThrow(`my.replay, line ${line}: the file is cut off`)
  }
})

test.each([
  ["replay 2", "replay 4", "line 1: this replay is of version 4"],
  ["replay 2", "replay 3", 'line 8: expected a "saved" line, not "play"'],
  ["revision 4\n", "", 'line 7: expected a "revision" line, not "play"'],
  ["pocket-arcade replay 2", "0 left", "line 1: this is not a replay"],
  ["mode hard\n", "", 'line 3: expected a "mode" line, not "level"'],
  ["seed 77", "seed", 'line 5: "seed" takes one value'],
  ["seed 77", "seed -1", 'line 5: the seed must be a whole number, not "-1"'],
  ["seed 77", "seed 2147483648", "line 5: the seed must be at most 2147483647"],
  ["0*2 4", "0*2 left", 'line 8: "left" is not a number for the actions'],
  ["0*2 4", "0*2 256", "line 8: the actions must be at most 255"],
  ["0*2 4", "0*99999999999 4", "line 9: the actions so far reach tick 100000000000"],
  ["0000abcd", "abcd", "line 9: a check has a tick, a hash"],
  ["xyz", "xy", "line 9: this check covers 3 ticks, but has marks for 2"],
  ["check 5", "check 2", "line 11: ticks are out of order: 2 comes after 3"],
  ["check 5 1234ef00 0a\n", "", 'line 11: expected a "check" line, not "end"'],
  ["end\n", "end\nplay 1", 'line 13: there is more after the "end" line'],
  [TEXT, "", "is empty"],
  [TEXT, "\x89PNG\0\0", "is not a text file"],
])("changing %j to %j gives the line and the cause", (from, to, message) => {
  expect(() => parse(TEXT.replace(from, to))).toThrow(message)
})

test("no damage to the lines gives anything but a clear error", () => {
  const lines = TEXT.trimEnd().split("\n")
  const isRefused = fc.property(fc.subarray(lines, { maxLength: lines.length - 3 }), (kept) => {
    expect(() => parse(["pocket-arcade replay 2", ...kept.slice(2), "end"].join("\n"))).toThrow(UserError)
  })
  fc.assert(isRefused, { seed: 1 })
})

test("a file past the limit is refused", () => {
  expect(() => parse(TEXT.padEnd(MAX_FILE_BYTES + 1))).toThrow("my.replay is too large; the limit is 8 MB")
})
