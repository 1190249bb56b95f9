import { describe, expect, test } from "vitest"
import { clearEvents, emit, eventBytes, events } from "../../src/engine/rules/events"
import * as input from "../../src/engine/platform/input"
import { Pool } from "../../src/engine/rules/pool"
import { random, seedRandom } from "../../src/engine/rules/random"
import { playingBank, playSound, setVolume, startSound, stepSound } from "../../src/engine/audio/sound"
import { Priority, soundBank } from "../../src/pack/sounds"

test("a full pool gives nothing, and a released entity is used again", () => {
  const pool = new Pool(3, (id) => ({ id }))
  expect([1, 2, 3, 4].map(() => pool.take()?.id)).toEqual([0, 1, 2, undefined])
  pool.release(0)
  expect(pool.items.slice(0, pool.count)).toEqual([{ id: 2 }, { id: 1 }])
  expect(pool.take()).toEqual({ id: 0 })
})

test("no event is dropped", () => {
  clearEvents()
  for (let i = 0; i < 200; i++) emit(1, i)
  expect([...events.subarray(0, eventBytes)]).toEqual(Array.from({ length: 200 }, (_, i) => [1, i]).flat())
})

test.each([40_960, 100_000, 2 ** 31 - 1])("the generator is even up to %i, and skips no values", (count) => {
  seedRandom(1)
  const draws = Array.from({ length: 50_000 }, () => random(count))
  expect(draws.filter((draw) => !Number.isInteger(draw) || draw < 0 || draw >= count)).toEqual([])
  for (const binOf of [(draw) => Math.floor((10 * draw) / count), (draw) => draw % 10]) {
    const counts = Array(10).fill(0)
    for (const draw of draws) counts[binOf(draw)]++
    for (const inBin of counts) expect(Math.abs(inBin - 5000)).toBeLessThan(250)
  }
  const expectedValues = count * (1 - Math.exp(-draws.length / count))
  expect(new Set(draws).size / expectedValues).toBeCloseTo(1, 1)
})

test("the generator repeats for a seed, and is even from the first draw of neighbouring seeds", () => {
  const draws = (seed) => (seedRandom(seed), [1, 2, 3, 4].map(() => random(1000)))
  expect(draws(1)).toEqual(draws(1))
  const counts = Array(10).fill(0)
  for (let seed = 0; seed < 5000; seed++) counts[Math.floor(draws(seed)[0] / 100)]++
  for (const count of counts) expect(Math.abs(count - 500)).toBeLessThan(80)
})

describe("input", () => {
  let contact = 0
  input.startInput(() => contact)
  const presses = (samples) =>
    [0, 0, ...samples].filter((now) => ((contact = now), input.sampleButtons(), input.pressed))

  test("a bounce is one press, and two taps are two", () => {
    expect(presses([1, 0, 1, 1, 1, 0, 1, 0])).toHaveLength(1)
    expect(presses([1, 0, 0, 1])).toHaveLength(2)
  })

  test("a press that falls between two ticks is kept for the next", () => {
    presses([])
    contact = input.Button.A
    input.latchButtons()
    contact = 0
    input.sampleButtons()
    expect(input.pressed).toBe(input.Button.A)
  })
})

describe("sound", () => {
  const bank = soundBank([0, Priority.Tick, "A4:2"], [2, Priority.Tune, "A5:4 -:4 A6:2"])
  async function hear(script, volume = 5) {
    const notes = []
    let tick = 0
    startSound({ playTone: async (period) => void notes.push([tick, Math.round(1e5 / period) * 10]) })
    setVolume(volume)
    for (; tick < 30; tick++) {
      if (script(tick) !== undefined) playSound(bank, script(tick))
      if (playingBank) await stepSound()
    }
    return notes
  }

  test("a tune keeps time, rests in silence, and is not cut off by a lesser sound", async () => {
    const [first, second, ...rest] = await hear((tick) => [2, 0, 0][tick])
    expect([first[1], second[1], second[0] - first[0], rest]).toEqual([880, 1760, 8, []])
  })

  test("a greater sound cuts in", async () => {
    expect((await hear((tick) => [0, undefined, 2][tick])).map(([, hz]) => hz)).toEqual([440, 880, 1760])
  })

  test("notes never come faster than the firmware takes them", async () => {
    const ticks = (await hear((tick) => (tick < 20 ? 0 : undefined))).map(([tick]) => tick)
    expect(ticks.length).toBeGreaterThan(5)
    ticks.slice(1).forEach((tick, index) => expect(tick - ticks[index]).toBeGreaterThanOrEqual(2))
  })

  test("muted, or for an event with no sound, nothing plays", async () => {
    expect(await hear(() => 2, 0)).toEqual([])
    expect(await hear((tick) => [1, 9, -1, NaN][tick])).toEqual([])
  })
})
