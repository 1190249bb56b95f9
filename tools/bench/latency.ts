// Press to pixels, found by forking the run: one copy holds a direction, and the other holds nothing.
import { BUTTON_BITS } from "../../sim/board"
import { endOf, type Frame } from "../../sim/frame"
import type { Handheld, Snapshot } from "../../sim/handheld"
import { consoleState, currentRun } from "../../sim/inspect"
import { findGame } from "../../sim/launch"
import { PAUSE } from "../../src/engine/formats"
import type { Played } from "./play"

const { left, right, up, down, left2, right2, up2, down2 } = BUTTON_BITS
const FIRST_PAD = [left, right, up, down]
const SECOND_PAD = [left2, right2, up2, down2]
/** A press that has shown nothing after this long counts as having taken this long. */
const PATIENCE_TICKS = 60

interface Outcome {
  frame: Frame
  hash: string | null
  isPlaying: boolean
  picture: Buffer | undefined
}

/** One copy of the run, which is played only as far as it is asked about. */
class Fork {
  private readonly outcomes: Outcome[] = []
  /** Before each tick. */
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
    handheld.onActions = () => (tick < this.heldTicks ? this.actions : 0)
    if (onTime) handheld.device.dueAt = Math.ceil(handheld.ms)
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
  return new Set(buttons.map((button) => controls[button] & ~PAUSE).filter(Boolean))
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
    if (isShown || !isPlaying || tick === PATIENCE_TICKS) return endOf(frame)
  }
}

/**
 * The time from a press that just missed `frame`'s look at the buttons until it shows, for the slowest
 * direction that the rules accept. Undefined if they accept none. The handheld is left as it was.
 */
export function pressToPixelsMs({ handheld, frame }: Played): number | undefined {
  const start = handheld.save()
  const directions = directionsOf(handheld)
  const unpressed = new Fork(handheld, start, 0)
  const times = [...directions].flatMap((actions) => {
    const pressed = new Fork(handheld, start, actions)
    const tapped = new Fork(handheld, start, actions, 1)
    return isAccepted(pressed, tapped, unpressed) ? shownAtMs(pressed, unpressed) - frame.startMs : []
  })
  handheld.onActions = undefined
  handheld.restore(start)
  return times.length > 0 ? Math.max(...times) : undefined
}
