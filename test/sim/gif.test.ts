import { expect, test } from "vitest"
import { enlarge } from "../../sim/pictures/enlarge"
import { GifRecorder } from "../../sim/pictures/gif"

/** Each frame's delay, and its colour table. */
function framesOf(bytes: Uint8Array) {
  const gif = Buffer.from(bytes)
  let at = 13
  const table = (flags) => {
    const colours = flags & 0x80 ? 2 << (flags & 7) : 0
    return gif.toString("hex", at, (at += 3 * colours)).match(/.{6}/g)
  }
  const skipBlocks = () => {
    while (gif[at]) at += 1 + gif[at]
    at++
  }
  const first = table(gif[10])
  const frames = []
  for (let centiseconds; gif[at] !== 0x3b; skipBlocks()) {
    if (gif[at] === 0x21) {
      if (gif[at + 1] === 0xf9) centiseconds = gif.readUInt16LE(at + 4)
      at += 2
    } else {
      at += 10
      frames.push({ centiseconds, colours: table(gif[at - 1]) ?? first })
      at++
    }
  }
  return frames
}

function film(ticks, redAt: (tick, pixel) => number, scale = 1) {
  let tick = 0
  const picture = () =>
    Uint8ClampedArray.from(
      { length: 4 * 600 },
      (_, at) => [redAt(tick, at >> 2), redAt(tick, at >> 2) >> 8, 9, 255][at & 3] & 255,
    )
  const recorder = new GifRecorder({ width: 30, height: 20, picture }, scale)
  while (tick < ticks) {
    tick++
    recorder.add()
  }
  return recorder.finish()
}

test("it lasts as long as the play, in frames that no viewer slows down", () => {
  const delays = framesOf(film(120, (tick) => (tick + 1) >> 1)).map(({ centiseconds }) => centiseconds)
  expect(delays).toHaveLength(60)
  expect(new Set(delays)).toEqual(new Set([3, 4]))
  expect(delays.reduce((sum, delay) => sum + delay)).toBe(200)
})

test("a still picture is one frame, at the scale asked for", () => {
  const gif = Buffer.from(film(600, () => 7, 3))
  expect([gif.toString("ascii", 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual(["GIF89a", 90, 60])
  expect(framesOf(gif)).toEqual([{ centiseconds: 1000, colours: expect.arrayContaining(["070009"]) }])
})

test.each([0, 1, 2, 5, 6])("after %i ticks it ends on the last picture", (ticks) => {
  const last = framesOf(film(ticks, (tick) => tick)).at(-1)
  expect(last.colours).toContain(`0${ticks}0009`)
  expect(last.centiseconds).toBeGreaterThan(2)
})

test("more colours than a GIF holds are approximated", () => {
  expect(framesOf(film(2, (_, pixel) => pixel))[0].colours).toHaveLength(256)
})

test("enlarging makes square pixels", () => {
  expect(enlarge(Uint8Array.of(1, 2, 3, 4), 2, 2).join("")).toBe("1122112233443344")
})
