// The game loop, on the real VM. Time here is the meter's, so nothing depends on this machine's speed.
import { expect, test } from "vitest"
import { consoleState } from "../../sim/program/inspect"
import { Phase } from "../../src/engine/loop/phase"
import { powerOn } from "../support/console"

const LAUNCH = { game: "brickfall", seed: 2, bot: true }
const TICK_MS = 1000 / 60

/** Plays with `extraMs` added to the rules of every tick for which `when` holds. */
async function playLoaded(extraMs, when = () => true) {
  const handheld = await powerOn("sprig", LAUNCH)
  handheld.run(60)
  handheld.onActions = (actions) => {
    if (when(handheld.tick)) handheld.vm.meter.add("busMicros", 1000 * extraMs)
    return actions
  }
  const frames = Array.from({ length: 600 }, () => handheld.step())
  return {
    frames,
    lostMs: frames.at(-1).startMs - frames[0].startMs - 599 * TICK_MS,
    hash: consoleState(handheld).hash,
    overruns: handheld.device.overruns,
    share: (holds) => frames.filter(holds).length / frames.length,
  }
}

test("with time to spare it ticks at 60 Hz, and sends little", async () => {
  const { lostMs, overruns, frames } = await playLoaded(0)
  expect(Math.abs(lostMs)).toBeLessThan(2)
  expect(overruns).toBe(0)
  const pixels = frames
    .flatMap(({ windows }) => windows)
    .reduce((sum, { width, height }) => sum + width * height, 0)
  expect(pixels / frames.length).toBeLessThan(0.03 * 160 * 128)
})

test("when time is short it skips more and more frames, and the game keeps its speed", async () => {
  const easy = await playLoaded(0)
  const short = await playLoaded(8)
  const shorter = await playLoaded(22, (tick) => tick % 2 === 0)
  const skipped = ({ phaseMs }) => phaseMs[Phase.Send] === 0
  expect(short.share(({ complete }) => !complete)).toBeGreaterThan(easy.share(({ complete }) => !complete))
  expect(shorter.share(skipped)).toBeGreaterThan(short.share(skipped))
  expect(shorter.overruns).toBeGreaterThan(0)
  for (const { lostMs, hash, share } of [short, shorter]) {
    expect(Math.abs(lostMs)).toBeLessThan(5 * TICK_MS)
    expect(hash).toBe(easy.hash)
    expect(share(({ windows }) => windows.length > 0)).toBeGreaterThan(0.1)
  }
})

test("it catches up on a short stall over several frames, and on a longer one at once", async () => {
  const mostSkipped = async (stallMs) => {
    const { frames, lostMs } = await playLoaded(stallMs, (tick) => tick === 100)
    expect(Math.abs(lostMs)).toBeLessThan(2)
    const runs = frames.map(({ complete }) => (complete ? " " : "x")).join("")
    return Math.max(...runs.split(" ").map((run) => run.length))
  }
  expect(await mostSkipped(65)).toBe(2)
  expect(await mostSkipped(130)).toBeGreaterThan(4)
})

test("the time lost in a long stall is dropped, not caught up", async () => {
  const { lostMs, overruns } = await playLoaded(1000, (tick) => tick === 100)
  expect(lostMs).toBeGreaterThan(900)
  expect(overruns).toBe(1)
})

test("a tick that paints a new level leaves its sending to the next, which has read the buttons again", async () => {
  const handheld = await powerOn("sprig", { game: "haystack", mode: "coop", level: 4, seed: 1, bot: true })
  handheld.run(10)
  let painting = handheld.step()
  while (!painting.changedScreen) painting = handheld.step()
  expect(painting).toMatchObject({ complete: false, windows: [] })
  expect(handheld.step()).toMatchObject({ changedScreen: true, windows: [{ width: 160, height: 128 }] })
})

test("the heap does not grow in play", async () => {
  const handheld = await powerOn("sprig", LAUNCH)
  handheld.run(100)
  const early = handheld.measureHeap()
  handheld.run(1200)
  // A block may be handed out a few bytes larger than was asked for.
  expect(Math.abs(handheld.measureHeap() - early)).toBeLessThan(100)
})
