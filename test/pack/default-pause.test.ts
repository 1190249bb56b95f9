import { expect, it, vi } from "vitest"
import { PAUSE, PAUSE_MUTES_AT } from "../../src/engine/formats"
import { Button } from "../../src/engine/platform/input"
import { buttonsAsActions } from "../../src/pack/defaults"

vi.mock("../../src/pack/pads.eight", () => import("../../src/pack/pads.six"))

const tableFor = (names) => buttonsAsActions({ title: "A", modes: ["a"], buttons: names.split(" ") })[0]
const SIX = ["Up", "Down", "Left", "Right", "A", "B"]

it.each([
  ["Left Right A", "B"],
  ["Left Right A B", "Up"],
  ["Up Down Left Right B", "A"],
])("a default game that uses %s pauses with %s, on six buttons", (used, pause) => {
  expect(SIX.filter((name) => tableFor(used)[Button[name]] & PAUSE)).toEqual([pause])
})

it("one that uses all six pauses with A and B, which play nothing while both are down", () => {
  const [table, both] = [tableFor(SIX.join(" ")), Button.A | Button.B]
  expect([table[both] & PAUSE, table[PAUSE_MUTES_AT]]).toEqual([PAUSE, both])
})
