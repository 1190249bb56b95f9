import { expect, it } from "vitest"
import { tune } from "../../src/pack/music"
import { Priority, soundBank } from "../../src/pack/sounds"

const sound = (notes) => soundBank([0, Priority.Effect, notes])

it.each([
  ["A#4", "Bb4 bb4 BB4 a#4 B♭4 A♯4 B♭\ufe0f4 Cbb5 C𝄫5 A4# B4b"],
  ["B4", "b4 Cb5 A##4 Ax4 A𝄪4 B♮4 Bn4"],
  ["F4", "E#4 Gbb4"],
  ["E4", "Fb4"],
  ["C5", "B#4"],
  ["-", "r R _ – — rest"],
])("takes other spellings of %s", (plain, spellings) => {
  for (const pitch of spellings.split(" ")) {
    expect(tune(8, pitch), pitch).toEqual(tune(8, plain))
    expect(sound(`${pitch}:4`), pitch).toEqual(sound(`${plain}:4`))
  }
})

it.each(["  C4:2   D4:4 ", "C4:2, D4:4", "\n  C4:2\r\n\tD4:4\n", "| C4:2 | D4:4 ||", "C4 : 2\u00a0D4: 4"])(
  "takes the layout %j",
  (notes) => {
    expect(tune(8, notes)).toEqual(tune(8, "C4:2 D4:4"))
    expect(sound(notes)).toEqual(sound("C4:2 D4:4"))
  },
)

it("packs A4 as 440 Hz", () => {
  expect([...sound("A4:3")]).toEqual([1, 3, 0, Priority.Effect, 2273 & 255, 2273 >> 8, 3, 0, 0, 0])
})

it.each([
  ["H4:2", /"H4:2" .* A to G/],
  ["Bb:2", /"Bb:2" .* needs an octave/],
  ["Cb1:2", /C1 to B9/],
  ["C10:2", /C1 to B9/],
  ["Es4:2", /"Es4:2" .* # b/],
  ["C#b4:2", /"C#b4:2"/],
  ["C4+E4:2", /one note at a time/],
  ["C4/4", /"C4\/4"/],
  ["r4", /rest's length follows a colon/],
  ["C4:2.5", /whole number/],
  ["C4:2:2", /whole number/],
  ["C4:", /whole number/],
  ["|: C4:2 :|", /repeat sign/],
  [" ", /at least one note/],
])("refuses %j by name", (notes, cause) => {
  expect(() => tune(8, notes)).toThrow(cause)
  expect(() => sound(notes)).toThrow(cause)
})

it("refuses a sound's note that has no length", () => expect(() => sound("C4")).toThrow(/2 to 255 ticks/))
