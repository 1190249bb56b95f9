import { expect, it } from "vitest"
import { buttonsFor } from "../../sim/page/input/controls"
import { controlFor } from "../../sim/page/input/keyboard"
import { legendFor } from "../../sim/page/input/prompts"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { controls as packControls } from "../../src/pack/controls"
import { storagePrefix } from "../../tools/page/export"

const ACORNS = { name: "acorns", title: "Acorns" }
const DOT = { name: "dot", title: "Dot" }

it("gives each game its own saves", () => {
  const prefixes = [
    storagePrefix([ACORNS]),
    storagePrefix([{ ...ACORNS, title: "Another author's" }]),
    storagePrefix([{ ...ACORNS, name: "oaks" }]),
    storagePrefix([ACORNS, DOT]),
    storagePrefix([ACORNS], "one"),
    storagePrefix([ACORNS], "two"),
    storagePrefix([DOT], "one"),
  ]
  expect(new Set(prefixes).size).toBe(prefixes.length)
})

it("keeps them through a new order of the games, and with a saveId through a new title", () => {
  expect(storagePrefix([ACORNS, DOT])).toBe(storagePrefix([DOT, ACORNS]))
  expect(storagePrefix([ACORNS], "one")).toBe(storagePrefix([{ ...ACORNS, title: "Acorns 2" }], "one"))
})

it("finds the saves of earlier exports", () => {
  expect([storagePrefix([ACORNS]), storagePrefix([ACORNS], "one")]).toEqual([
    "game-fdd64f5576e948b2/",
    "game-975f3eb0c546f611/",
  ])
})

it.each([
  ["an action", BUTTON_BITS.up, BUTTON_BITS.b],
  ["pause", BUTTON_BITS.b, 0],
])("has a key for B only where it is not the way to pause: %s", (_, pause, buttons) => {
  const controls = packControls([[BUTTON_BITS.b, 1]], pause)
  const menu = { screen: "launcher", twoPads: false }
  const play = { ...menu, screen: "play", play: { twoHanded: false, controls, actionNames: [] } }
  const z = controlFor("KeyZ", "z")
  const isListed = (situation) => legendFor(situation, String).flat(3).includes("KeyZ")
  expect([buttonsFor(z, play), isListed(play)]).toEqual([buttons, buttons !== 0])
  expect([buttonsFor(z, menu), isListed(menu)]).toEqual([0, false])
})
