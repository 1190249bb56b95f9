import { expect, it } from "vitest"
import { Pacer, TICK_MS } from "../../sim/page/pacer"

/** The ticks run in each of the browser's frames. */
function pace(frames: number[], { tickMs = TICK_MS, speed = 1 } = {}) {
  const pacer = Object.assign(new Pacer(), { speed })
  return frames.map((elapsedMs) => {
    let ticks = 0
    pacer.run(elapsedMs, () => (ticks++, tickMs))
    return ticks
  })
}

const tenSeconds = (hz: number) => Array<number>(10 * hz).fill(1000 / hz)
const sum = (counts: number[]) => counts.reduce((total, count) => total + count)

it.each([30, 60, 144])("runs 60 ticks a second on a %i Hz display", (hz) => {
  expect(Math.abs(sum(pace(tenSeconds(hz))) - 600)).toBeLessThanOrEqual(1)
})

it("gives each frame of an uneven 60 Hz display one tick", () => {
  const uneven = tenSeconds(60).map((ms, frame) => ms + (frame % 2 ? 1 : -1))
  expect(new Set(pace(uneven))).toEqual(new Set([1]))
})

it("is as slow as the chip, and as the speed asks", () => {
  expect(Math.abs(sum(pace(tenSeconds(60), { tickMs: 25 })) - 400)).toBeLessThanOrEqual(1)
  expect(Math.abs(sum(pace(tenSeconds(60), { speed: 0.25 })) - 150)).toBeLessThanOrEqual(1)
})

it("does not race after the tab has been hidden", () => {
  expect(sum(pace([60_000, TICK_MS]))).toBeLessThan(9)
})
