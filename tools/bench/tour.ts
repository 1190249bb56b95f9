// A script that finds its own way through the console's screens with the buttons.
import { BUTTON_BITS } from "../../sim/handheld/board"
import type { Handheld } from "../../sim/handheld/handheld"
import { screenName } from "../../sim/program/inspect"
import { ControlsAt } from "../../src/engine/formats"
import { pauseChord } from "../../src/engine/platform/controls"
import { REST_TICKS as GUARD_TICKS } from "../../src/shell/choices"

/** The buttons to hold, tick after tick. */
export type Script = Generator<number, void>

const TAP_TICKS = 3
/** Long enough for a page to answer, and for the next press not to be taken for a bounce. */
const REST_TICKS = 9
const MAX_TAPS = 20
const COUNTDOWN_TICKS = 90
const STEER_TICKS = 20
const STEERING = [BUTTON_BITS.left, BUTTON_BITS.up, BUTTON_BITS.right, BUTTON_BITS.down]

function* hold(buttons: number, ticks: number): Script {
  for (let tick = 0; tick < ticks; tick++) yield buttons
}

function* tap(buttons: number): Script {
  yield* hold(buttons, TAP_TICKS)
  yield* hold(0, REST_TICKS)
}

function* tapUntil(handheld: Handheld, buttons: number, screen: string): Script {
  for (let taps = 0; screenName(handheld) !== screen; taps++) {
    if (taps === MAX_TAPS) throw new Error(`the tour is stuck on "${screenName(handheld)}", not "${screen}"`)
    yield* tap(buttons)
  }
}

function* pause(handheld: Handheld): Script {
  const controls = handheld.device.controls!
  yield* hold(0, REST_TICKS)
  yield* hold(pauseChord(controls), controls[ControlsAt.PauseTicks] + TAP_TICKS)
  yield* hold(0, GUARD_TICKS + REST_TICKS)
}

/**
 * From the launcher: through the shown game's menus, about `playTicks` of steering it, pause, continue,
 * pause and quit, and on to the next game's cover.
 */
function* tourGame(handheld: Handheld, playTicks: number): Script {
  const isPlaying = (): boolean => screenName(handheld) === "play"
  yield* hold(0, REST_TICKS)
  yield* tapUntil(handheld, BUTTON_BITS.a, "play")
  for (let turn = 0; turn * (STEER_TICKS + TAP_TICKS) < playTicks && isPlaying(); turn++) {
    yield* hold(STEERING[turn % STEERING.length], STEER_TICKS)
    yield* hold(BUTTON_BITS.a, TAP_TICKS)
  }
  if (isPlaying()) {
    yield* pause(handheld)
    yield* tap(BUTTON_BITS.a)
    yield* hold(0, COUNTDOWN_TICKS)
  }
  if (isPlaying()) yield* pause(handheld)
  else yield* hold(0, COUNTDOWN_TICKS)
  // Quit is the last choice, both when paused and when the run has ended.
  yield* tap(BUTTON_BITS.up)
  yield* tap(BUTTON_BITS.a)
  yield* tapUntil(handheld, BUTTON_BITS.b, "launcher")
  yield* tap(BUTTON_BITS.right)
}

/** Into the settings and out, and then every game. */
export function* tourConsole(handheld: Handheld, playTicks: number): Script {
  yield* hold(0, REST_TICKS)
  yield* tap(BUTTON_BITS.b)
  yield* tapUntil(handheld, BUTTON_BITS.b, "launcher")
  for (let game = 0; game < handheld.program.games.length; game++) yield* tourGame(handheld, playTicks)
}
