// The 60 Hz tick. When time is short it drops effects, then windows, then whole drawings; never a tick.
import { millis, sleep } from "@devicescript/core"
import { closeWindow } from "./canvas"
import { Devices, Panel } from "./devices"
import { clearEvents, eventBytes, events } from "./events"
import { Game } from "./game"
import { fenceHeap } from "./heap"
import { sampleButtons, startInput } from "./input"
import { LAST_WINDOW_MS } from "./panel"
import { Phase } from "./phase"
import { changingScreen, touchEverything } from "./regions"
import { Outcome, TICKS_PER_SECOND } from "./rules"
import { sendChanges } from "./screen"
import { playingBank, playSound, startSound, stepSound } from "./sound"
import { startSprites } from "./sprites"

const TICK_MS = 1000 / TICKS_PER_SECOND
/** A longer hold-up is written off, so that the game does not race to make up for it. */
const MAX_CATCH_UP_MS = 4 * TICK_MS
/** The firmware's turn takes up to this long, so it is put off when less is left... */
const SERVE_MS = 2
/** ...but for no more ticks than this. */
const MAX_UNSERVED_TICKS = 4

export let phase = Phase.Idle
/** An emulator finds the VM's globals in RAM by this value. */
export let landmark = 0

/** Ticks since power-on. */
export let tick = 0
/** Ticks that began a whole tick late. */
export let overruns = 0
/** What the last frame took, to the millisecond. */
export let frameMs = 0
/** Whether the last frame sent everything. A view starts no effect while this is false. */
export let keepingUp = true
/** What the rules get in this tick. A host records it, or replaces it, when `phase` turns to `Rules`. */
export let actions = 0

let panel: Panel
let dueAt = 0
let startedAt = 0
let late = false
let unservedTicks = 0
let recentActions = 0

export async function startEngine(devices: Devices): Promise<void> {
  landmark = 0x1a2d3a2c
  panel = devices.panel
  startInput(devices.readButtons)
  startSprites(panel)
  startSound(devices)
  fenceHeap()
  await panel.start()
}

/** Waits for the next tick, then reads the buttons and keeps the sound going. */
export async function nextTick(): Promise<void> {
  phase = Phase.Idle
  await sleep(0)
  frameMs = millis() - startedAt
  dueAt += TICK_MS
  if (millis() + SERVE_MS <= dueAt || ++unservedTicks > MAX_UNSERVED_TICKS) {
    unservedTicks = 0
    await panel.serveFirmware()
  }
  // Spinning is the only safe wait: a timed sleep can freeze a Pico. The simulator skips it.
  phase = Phase.Waiting
  while (millis() < dueAt) await sleep(0)

  phase = Phase.Input
  startedAt = millis()
  const lagMs = startedAt - dueAt
  late = lagMs >= TICK_MS
  if (late) {
    overruns++
    keepingUp = false
    if (lagMs > MAX_CATCH_UP_MS) {
      dueAt = startedAt
      late = false
    }
  }
  sampleButtons()
  tick++
  if (playingBank) await stepSound()
}

/** After a failed transfer. Any other error, such as a painter's, is thrown on. */
export async function restartPanel(error: unknown): Promise<void> {
  if ((error as Error)?.message?.indexOf(panel.bus) !== 0) throw error
  await panel.start()
  touchEverything()
}

/** Sends what has been drawn: all of a new screen, and otherwise what there is time for. */
export async function present(): Promise<void> {
  phase = Phase.Send
  const wholeScreen = changingScreen
  try {
    keepingUp = await sendChanges(wholeScreen ? Infinity : startedAt + LAST_WINDOW_MS, startedAt)
  } catch (error) {
    await restartPanel(error)
  }
  closeWindow()
  if (wholeScreen) {
    await sleep(0)
    dueAt = millis() - TICK_MS
  }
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
  if (!late || changingScreen) {
    game.draw()
    await present()
  }
  return outcome
}
