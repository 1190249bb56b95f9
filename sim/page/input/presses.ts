import type { Situation } from "../situation"
import type { TickInput } from "../timeline"
import { buttonsFor, type Control } from "./controls"

/** Bounds the taps that pile up while no tick runs. */
const MAX_WAITING = 16

interface Press {
  /** The key, finger or gamepad button. */
  source: string
  control: Control
  released: boolean
}

/** Turns presses and releases, whenever they come, into each tick's buttons. Every press lasts at least a tick. */
export class Presses {
  private waiting: Press[] = []
  private active: Press[] = []
  /** The buttons of the last two ticks. The device takes a press of one of these for bounce. */
  private recent = [0, 0]
  private wantsPause = false
  private wasInPlay = false

  press(source: string, control: Control): void {
    this.release(source)
    this.waiting = [...this.waiting.slice(1 - MAX_WAITING), { source, control, released: false }]
  }

  release(source: string): void {
    for (const press of [...this.waiting, ...this.active]) if (press.source === source) press.released = true
  }

  releaseAll(): void {
    for (const press of [...this.waiting, ...this.active]) press.released = true
  }

  /** Forgets what was tapped while no tick ran. */
  dropTaps(): void {
    this.waiting = this.waiting.filter(({ released }) => !released)
  }

  /** Once for each tick. */
  next(situation: Situation): TickInput {
    const { play } = situation
    // A key that was steering would otherwise become a new press in the menu that has just opened.
    const leftPlay = this.wasInPlay && !play
    this.active = this.active.filter(
      ({ released, control }) => !released && (!leftPlay || control.kind === "button"),
    )
    this.wasInPlay = play !== undefined

    const held = this.active.reduce((bits, { control }) => bits | buttonsFor(control, situation), 0)
    const buttons = held | this.startWaiting(situation, (this.recent[0] | this.recent[1]) & ~held)
    this.recent = [buttons, this.recent[0]]

    const pause = this.wantsPause && play?.canPause
    if (pause || !play) this.wantsPause = false
    return pause ? { buttons, pause } : { buttons }
  }

  /** A menu takes one press a tick, in order. In play, one player's fast taps do not hold up the other's. */
  private startWaiting(situation: Situation, bouncing: number): number {
    let started = 0
    for (const press of situation.play ? [...this.waiting] : this.waiting.slice(0, 1)) {
      const buttons = buttonsFor(press.control, situation)
      if (buttons & (bouncing | started)) continue
      started |= buttons
      this.waiting.splice(this.waiting.indexOf(press), 1)
      this.active.push(press)
      if (press.control.kind === "escape" && situation.play) {
        // What was typed after Esc is for the pause menu.
        this.wantsPause = true
        break
      }
    }
    return started
  }
}
