import { frameOf, overlaps } from "pocket-arcade"
import { animation, flip, slice, sprite } from "pocket-arcade/assets"
import { expect, test } from "vitest"

test("a sheet is sliced in reading order, and must divide evenly", () => {
  expect(slice("rrgg\nbbyy", 2, 1)).toEqual(["rr", "gg", "bb", "yy"])
  expect(() => slice("rrgg\nbbyy", 3, 1)).toThrow("a 4×2 sheet does not divide into 3×1 frames")
})

test("art is flipped upside down", () => {
  expect(flip("rg\nby")).toBe("by\nrg")
})

test("an animation shows each of its frames in turn, and loops", () => {
  const first = sprite("w") + 1
  const walk = animation(["r", "g", "b"], 2)
  expect([0, 1, 2, 3, 4, 5, 6].map((ticks) => frameOf(walk, ticks) - first)).toEqual([0, 0, 1, 1, 2, 2, 0])
  expect(() => animation(["r"], 0)).toThrow("1 to 255 ticks")
})

test("boxes overlap when they share a pixel, and not when they only touch", () => {
  const meets = (x, y) => overlaps(10, 20, 4, 6, x, y, 2, 3)
  expect([meets(9, 20), meets(13, 20), meets(10, 18), meets(10, 25)]).toEqual([true, true, true, true])
  expect([meets(8, 20), meets(14, 20), meets(10, 17), meets(10, 26)]).toEqual([false, false, false, false])
})
