import { expect, it } from "vitest"
import { atan2, cos, isqrt, ONE, sin } from "../../src/api/rules"
import { seeded } from "../support/seeded"

const RADIANS = (2 * Math.PI) / ONE

it("gives the nearest sine and cosine of any whole angle, and the angle back", () => {
  for (let angle = -600; angle < 600; angle++) {
    expect(sin(angle)).toBe(Math.round(ONE * Math.sin(angle * RADIANS)) + 0)
    expect(cos(angle)).toBe(Math.round(ONE * Math.cos(angle * RADIANS)) + 0)
    expect(atan2(sin(angle), cos(angle))).toBe(angle & 255)
  }
})

it("gives an angle within 0.6 of the true one, for vectors of any size", () => {
  const random = seeded(1)
  const any = () => (random(2001) - 1000) * 7 ** (random(14) - 3)
  for (let round = 0; round < 5000; round++) {
    const [y, x] = [any(), any()]
    const error = (atan2(y, x) - Math.atan2(y, x) / RADIANS + 384) % 256
    expect(Math.abs(error - 128)).toBeLessThan(0.6)
  }
  expect([atan2(0, 0), atan2(0, -1), atan2(-1, 0), atan2(-1, 1e9)]).toEqual([0, 128, 192, 0])
})

it("gives exact square roots on both sides of each square", () => {
  const wrong = []
  for (let root = 1; root < 94906265; root += root < 50000 ? 1 : 9973) {
    if (isqrt(root * root) !== root || isqrt(root * root - 1) !== root - 1) wrong.push(root)
  }
  expect(wrong).toEqual([])
  expect([0.5, 8.99, 2 ** 31 - 1, 2 ** 53 - 1].map(isqrt)).toEqual([0, 2, 46340, 94906265])
  for (const value of [-1, NaN, Infinity]) expect(() => isqrt(value)).toThrow(`not ${value}`)
})
