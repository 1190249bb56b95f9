// The 60 Hz tick. Ticks that are late follow at once, so the game keeps its speed.
import * as ds from "@devicescript/core"
import { nextNoteTick, stepMusic } from "../audio/music"
import { playingBank, stepSound } from "../audio/sound"
import { sampleButtons } from "../platform/input"
import { enterPhase, Phase } from "./phase"
import { doUpkeep } from "./upkeep"

/** Every third tick is a millisecond shorter, which makes 60 a second in whole milliseconds. */
const TICK_MS = 17
const FAR_BEHIND_MS = 44
/** The time lost in a longer stall is dropped, so that the game does not race to make up for it. */
const MAX_CATCH_UP_MS = 150
/** Optional work needs the last tick to have left this much of its time. */
const SPARE_MS = 3

// Looking a native function up by name takes longer than calling it.
const millis = ds.millis
const sleep = ds.sleep

/** Ticks since power-on. */
export let tick = 0
/** When this tick read the buttons. */
export let startedAt = 0
/** Whether this tick began a whole tick late, or `checkTime` has found it so. */
export let late = false
/** Whether the last late tick was so late that catching up matters more than an even frame rate. */
export let farBehind = false
/** How many ticks have been late. */
export let overruns = 0
/** What the last tick took, to the millisecond. */
export let frameMs = 0
/** Whether the last tick left time to spare. */
export let keepingUp = true

let dueAt = 0
let longTicks = 0

/** The time in milliseconds. The VM's clock stands still until the fiber yields. */
export async function readClock(): Promise<number> {
  await sleep(0)
  return millis()
}

/** Makes the next tick due now, so that none bunch up after a wait that was meant. */
export async function restartClock(): Promise<void> {
  dueAt = (await readClock()) - TICK_MS
}

/** Makes this tick `late` if half of it is gone. */
export async function checkTime(): Promise<void> {
  if ((await readClock()) - dueAt >= TICK_MS >> 1) late = true
}

/** Waits for the next tick, then reads the buttons and keeps the sound going. Menus pass `mayIdle`, to save power. */
export async function nextTick(mayIdle?: boolean): Promise<void> {
  enterPhase(Phase.Idle)
  const endedAt = await readClock()
  frameMs = endedAt - startedAt
  dueAt += TICK_MS
  if (++longTicks === 3) {
    longTicks = 0
    dueAt--
  }
  keepingUp = endedAt + SPARE_MS <= dueAt
  await doUpkeep(tick, endedAt, dueAt, keepingUp, mayIdle)
  // Spinning is exact, and a timed sleep can freeze a Pico. The simulator skips it.
  enterPhase(Phase.Waiting)
  let now = millis()
  while (now < dueAt) now = await readClock()

  enterPhase(Phase.Input)
  startedAt = now
  late = now - dueAt >= TICK_MS
  if (late) {
    overruns++
    farBehind = now - dueAt > FAR_BEHIND_MS
    if (now - dueAt > MAX_CATCH_UP_MS) {
      dueAt = now
      late = false
    }
  }
  sampleButtons()
  tick++
  if (playingBank) await stepSound()
  if (tick >= nextNoteTick) await stepMusic(tick)
}
