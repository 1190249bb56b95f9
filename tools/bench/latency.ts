// Input latency (press to pixels), found by forking the run: one copy holds a direction, and the other holds nothing.
import { BUTTON_BITS } from "../../sim/handheld/board"
import { endOf, type Frame } from "../../sim/pictures/frame"
import type { Handheld, Snapshot } from "../../sim/handheld/handheld"
import { consoleState, currentRun } from "../../sim/program/inspect"
import { findGame } from "../../sim/program/launch"
import { PAUSE } from "../../src/engine/formats"
import { actionsFor } from "../../src/engine/platform/controls"
import type { Played } from "./play"
import { largest, percentile, sum } from "./statistics"

const { left, right, up, down, left2, right2, up2, down2 } = BUTTON_BITS
const FIRST_PAD = [left, right, up, down]
const SECOND_PAD = [left2, right2, up2, down2]
/** A press that has shown nothing after this long counts as having taken this long. */
const TIMEOUT_TICKS = 60
const PRECISION_MS = 0.001

interface Outcome {
  frame: Frame
  hash: string | null
  isPlaying: boolean
  picture: Buffer | undefined
}

/** One copy of the run, which is played only as far as it is asked about. */
class Fork {
  private readonly outcomes: Outcome[] = []
  /** A snapshot from before each tick. */
  private readonly snapshots: Snapshot[]

  constructor(
    private readonly handheld: Handheld,
    start: Snapshot,
    private readonly actions: number,
    private readonly heldTicks = Infinity,
  ) {
    this.snapshots = [start]
  }

  at(tick: number): Outcome {
    const { handheld, outcomes, snapshots } = this
    while (outcomes.length <= tick) {
      outcomes.push(this.step(outcomes.length))
      snapshots.push(handheld.save())
    }
    return outcomes[tick]
  }

  /** What a tick shows. If it skipped its drawing, what it would have shown had it been on time. */
  pictureAt(tick: number): Buffer | undefined {
    return (this.at(tick).picture ??= this.step(tick, true).picture)
  }

  private step(tick: number, onTime = false): Outcome {
    const { handheld } = this
    handheld.restore(this.snapshots[tick])
    handheld.onActions = () => {
      if (onTime) handheld.device.late = false
      return tick < this.heldTicks ? this.actions : 0
    }
    const frame = handheld.step()
    const { hash, screen } = consoleState(handheld)
    const picture = frame.complete ? Buffer.from(handheld.panel.picture().buffer) : undefined
    return { frame, hash, isPlaying: screen === "play", picture }
  }
}

/** The actions of each direction that steers in this mode. */
function directionsOf(handheld: Handheld): Set<number> {
  const { game, mode } = currentRun(handheld)!
  const isTwoHanded = findGame(handheld.program, game).twoHandedModes.includes(mode)
  const buttons = isTwoHanded ? [...FIRST_PAD, ...SECOND_PAD] : FIRST_PAD
  const controls = handheld.device.controls!
  return new Set(buttons.map((button) => actionsFor(controls, button) & ~PAUSE).filter(Boolean))
}

/**
 * Whether the rules act on a press: it changes their state, and that shows in its own tick or outlasts a tap.
 * Pushing against a wall does neither, though the rules may count how long the button is held.
 */
function isAccepted(pressed: Fork, tapped: Fork, unpressed: Fork): boolean {
  if (pressed.at(0).hash === unpressed.at(0).hash) return false
  return differ(pressed.pictureAt(0), unpressed.pictureAt(0)) || tapped.at(1).hash !== unpressed.at(1).hash
}

const differ = (a?: Buffer, b?: Buffer): boolean => a !== undefined && b !== undefined && !a.equals(b)

/** When the first whole frame ends that differs from the same tick without the press. */
function shownAtMs(pressed: Fork, unpressed: Fork): number {
  for (let tick = 0; ; tick++) {
    const { frame, picture, isPlaying } = pressed.at(tick)
    const isShown = frame.complete && differ(picture, unpressed.pictureAt(tick))
    if (isShown || !isPlaying || tick === TIMEOUT_TICKS) return endOf(frame)
  }
}

/** The latency of the presses that fall between one poll of the buttons and the next. */
export interface Press {
  /** From the first poll until the press shows: the wait of one that just missed it. */
  longestMs: number
  /** From the first poll to the next. */
  intervalMs: number
}

/**
 * Times a press that comes after `frame`'s poll of the buttons, for the slowest direction that the rules accept.
 * Undefined if they accept none. The handheld is left as it was.
 */
export function timePress({ handheld, frame }: Played): Press | undefined {
  const start = handheld.save()
  const directions = directionsOf(handheld)
  const unpressed = new Fork(handheld, start, 0)
  const intervalMs = unpressed.at(0).frame.startMs - frame.startMs
  const times = [...directions].flatMap((actions) => {
    const pressed = new Fork(handheld, start, actions)
    const tapped = new Fork(handheld, start, actions, 1)
    return isAccepted(pressed, tapped, unpressed) ? shownAtMs(pressed, unpressed) - frame.startMs : []
  })
  handheld.onActions = undefined
  handheld.restore(start)
  return times.length > 0 ? { longestMs: Math.max(...times), intervalMs } : undefined
}

/** Null when the rules accepted no press. */
export interface PressFigures {
  /** The worst. */
  pressToPixelsMs: number | null
  /** Of presses spread evenly in time, as a player's are. */
  pressToPixelsMedianMs: number | null
  /** Of presses that each just miss a poll of the buttons. */
  missedPressMedianMs: number | null
}

export function pressFigures(presses: Press[]): PressFigures {
  const longest = presses.map(({ longestMs }) => longestMs)
  const ifAny = (ms: number): number | null => (presses.length > 0 ? ms : null)
  return {
    pressToPixelsMs: ifAny(largest(longest)),
    pressToPixelsMedianMs: ifAny(evenMedianMs(presses)),
    missedPressMedianMs: ifAny(percentile(longest, 50)),
  }
}

/** By bisection: the wait within which the presses of half of all the intervals' time have shown. */
function evenMedianMs(presses: Press[]): number {
  const timeShownWithin = (waitMs: number): number =>
    sum(presses.map(({ longestMs, intervalMs }) => Math.max(intervalMs - Math.max(longestMs - waitMs, 0), 0)))
  let [low, high] = [0, largest(presses.map(({ longestMs }) => longestMs))]
  const half = timeShownWithin(high) / 2
  while (high - low > PRECISION_MS) {
    const middle = (low + high) / 2
    if (timeShownWithin(middle) < half) low = middle
    else high = middle
  }
  return high
}
