// The 60 Hz tick. Every frame that is shown is whole: under load the loop skips frames, never a tick.
import * as ds from "@devicescript/core"
import { Devices, Panel, POLL_MS } from "./devices"
import { clearEvents, eventBytes, events } from "./events"
import { Game } from "./game"
import { crowdedFrames } from "./graphics/crowd"
import { finishWindows, markAllDirty, markClean, windowCount } from "./graphics/dirty"
import { render } from "./graphics/render"
import { changingScreen, overlay, retainedLayer, screenSent } from "./graphics/screen"
import { spriteCount } from "./graphics/sprites"
import { fenceHeap } from "./heap"
import { latchButtons, sampleButtons, startInput } from "./input"
import { nextNoteTick, stepMusic } from "./music"
import { PIXELS_PER_MS } from "./panel"
import { Phase } from "./phase"
import { Outcome } from "./rules"
import { playingBank, playSound, startSound, stepSound } from "./sound"

/** Every third tick is a millisecond shorter, which makes 60 a second in whole milliseconds. */
const TICK_MS = 17
/** A longer hold-up is written off, so that the game does not race to make up for it. */
const MAX_CATCH_UP_MS = 150
/** When the rules alone take all of the time, a frame is drawn after this many ticks without one. */
const MAX_SKIPPED_FRAMES = 8
/** The firmware's turn takes up to this long, so it is left for later when less remains... */
const SERVE_MS = 1
/** ...but for no more ticks than this. */
const MAX_UNSERVED_TICKS = 4
/** Decoration needs the last tick to have left this much of its time. */
const SPARE_MS = 3
/** Past either of these, the buttons may need reading before a frame is rendered. */
const FEW_SPRITES = 8
const LONG_PREPARATION_MS = 11
/** A busy frame has room for a collection of the heap, which no estimate foresees. */
const BUSY_MARGIN_MS = 3
/** The panel is refreshed this often. Both are powers of two. */
const REFRESH_TICKS = 8
const BUSY_REFRESH_TICKS = 32

// Looking a native function up by name takes longer than calling it.
const millis = ds.millis
const sleep = ds.sleep

export let phase = Phase.Idle
/** An emulator finds the VM's globals in RAM by this value. */
export let landmark = 0

/** Ticks since power-on. */
export let tick = 0
/** Ticks that began a whole tick late. */
export let overruns = 0
/** What the last frame took, to the millisecond. */
export let frameMs = 0
/** Frames since power-on. */
export let framesShown = 0
/** Whether the last tick left time to spare. */
export let keepingUp = true
/** What the rules get in this tick. A host records it, or replaces it, when `phase` turns to `Rules`. */
export let actions = 0

let panel: Panel
let isSpi = false
let dueAt = 0
let startedAt = 0
let longTicks = 0
/** From the start of the last tick that sent anything until it did. */
let preparedMs = 0
let late = false
let skippedFrames = 0
let unservedTicks = 0
let refreshAt = REFRESH_TICKS
let recentActions = 0

export async function startEngine(devices: Devices): Promise<void> {
  landmark = 0x1a2d3a2c
  panel = devices.panel
  isSpi = panel.bus === "SPI"
  startInput(devices.readButtons)
  startSound(devices)
  fenceHeap(devices.hasSmallHeap)
  await panel.start()
}

/** Waits for the next tick, then reads the buttons and keeps the sound going. Menus pass `mayIdle`, to save power. */
export async function nextTick(mayIdle?: boolean): Promise<void> {
  phase = Phase.Idle
  await sleep(0)
  const endedAt = millis()
  frameMs = endedAt - startedAt
  dueAt += TICK_MS
  if (++longTicks === 3) {
    longTicks = 0
    dueAt--
  }
  keepingUp = endedAt + SPARE_MS <= dueAt
  if (tick >= refreshAt) await refreshPanel()
  if (endedAt + SERVE_MS <= dueAt || ++unservedTicks > MAX_UNSERVED_TICKS) {
    unservedTicks = 0
    if (mayIdle && panel.idle) await idleUntilDue()
    else await panel.serveFirmware()
  }
  // Spinning is exact, and a timed sleep can freeze a Pico. The simulator skips it.
  phase = Phase.Waiting
  while (millis() < dueAt) await sleep(0)

  phase = Phase.Input
  startedAt = millis()
  const lagMs = startedAt - dueAt
  late = lagMs >= TICK_MS
  if (late) {
    overruns++
    if (lagMs > MAX_CATCH_UP_MS) {
      dueAt = startedAt
      late = false
    }
  }
  sampleButtons()
  tick++
  if (playingBank) await stepSound()
  if (tick >= nextNoteTick) await stepMusic(tick)
}

async function idleUntilDue(): Promise<void> {
  await sleep(0)
  const ms = dueAt - millis()
  try {
    if (ms > 0) await panel.idle(ms)
  } catch {
    // The panel has missed nothing.
    await panel.serveFirmware()
  }
}

async function refreshPanel(): Promise<void> {
  refreshAt = (tick | (keepingUp ? REFRESH_TICKS - 1 : BUSY_REFRESH_TICKS - 1)) + 1
  try {
    if (panel.refresh) await panel.refresh(keepingUp)
  } catch (error) {
    await restartPanel(error)
  }
}

/** After a failed transfer. Any other error, such as a view's, is thrown on. */
export async function restartPanel(error: unknown): Promise<void> {
  if ((error as Error)?.message?.indexOf(panel.bus) !== 0) throw error
  await panel.start()
  markAllDirty()
}

/** Renders the sprites that have been drawn since the last frame, and sends all that has changed. */
async function showFrame(): Promise<void> {
  retainedLayer?.draw()
  overlay?.()
  let polledAt = startedAt
  if (preparedMs > LONG_PREPARATION_MS || (spriteCount > FEW_SPRITES && !crowdedFrames)) {
    await sleep(0)
    const now = millis()
    // Rendering takes up to about two thirds of a millisecond a sprite.
    if (3 * (now - startedAt) + 2 * spriteCount > 3 * (POLL_MS - BUSY_MARGIN_MS)) {
      latchButtons()
      polledAt = now
    }
    polledAt -= BUSY_MARGIN_MS
  }
  render()
  phase = Phase.Send
  while (windowCount) {
    // The clock stands still until the fiber yields.
    await sleep(0)
    const now = millis()
    preparedMs = now - startedAt
    await sendWindows((polledAt + POLL_MS - now) * PIXELS_PER_MS)
    // The firmware has its turns during a transfer on SPI, and none on I2C.
    if (isSpi) unservedTicks = 0
  }
  screenSent()
  framesShown++
}

/** After a failed transfer it leaves the whole frame to be sent. */
async function sendWindows(pixelsToPoll: number): Promise<void> {
  try {
    await panel.send(pixelsToPoll)
    markClean()
  } catch (error) {
    await restartPanel(error)
    finishWindows()
  }
}

/** Shows a frame outside the ticks of play. The clock waits for a new screen, so that no ticks bunch up after it. */
export async function present(): Promise<void> {
  const newScreen = changingScreen
  await showFrame()
  if (!newScreen) return
  await sleep(0)
  dueAt = millis() - TICK_MS
}

/** Before a run's first tick, so that the button that started it is not a press. */
export function resetActions(): void {
  recentActions = 0xffff
  clearEvents()
}

/** The rest of a tick of play. `held` is the player's actions; a bot's are added to them. */
export async function playTick(game: Game, held: number, byBot: boolean): Promise<Outcome> {
  if (byBot) {
    phase = Phase.Bot
    held |= game.bot()
  }
  actions = held
  phase = Phase.Rules
  // As with buttons, an action that was held two ticks ago is a bounce.
  const outcome = game.step(actions, actions & ~(recentActions | (recentActions >> 8)))
  recentActions = ((recentActions & 255) << 8) | actions

  phase = Phase.Draw
  if (eventBytes) {
    for (let at = 0; at < eventBytes; at += 2) {
      playSound(game.sounds, events[at])
      game.react(events[at], events[at + 1])
    }
    clearEvents()
  }
  // The last tick of a run is always shown.
  if (late && !outcome && ++skippedFrames <= MAX_SKIPPED_FRAMES) return outcome
  skippedFrames = 0
  if (keepingUp) game.decorate?.()
  game.draw()
  await showFrame()
  return outcome
}
