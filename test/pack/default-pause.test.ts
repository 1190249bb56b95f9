import { expect, it, vi } from "vitest"
import { ControlsAt, PAUSE } from "../../src/engine/formats"
import { actionsFor } from "../../src/engine/platform/controls"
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
  expect(SIX.filter((name) => actionsFor(tableFor(used), Button[name]) & PAUSE)).toEqual([pause])
})

it("one that uses all six pauses with A and B, which play nothing while both are down", () => {
  const [table, both] = [tableFor(SIX.join(" ")), Button.A | Button.B]
  expect([actionsFor(table, both) & PAUSE, table[ControlsAt.Mutes]]).toEqual([PAUSE, both])
})
