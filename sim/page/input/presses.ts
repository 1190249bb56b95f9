import { BUTTON_BITS } from "../../handheld/board"
import { isIdle, type Situation, type TickInput } from "../situation"
import { buttonsFor, type Control } from "./controls"

/** Bounds the taps that pile up while no tick runs. */
const MAX_WAITING = 16
const POWERING_ON: Situation = { screen: "starting", twoPads: false }

interface Press {
  /** The key, finger or gamepad button. */
  source: string
  control: Control
  released: boolean
  /** Fixed as it starts, so that a key which is still down is not a new press on the next screen. */
  buttons: number
}

type Mode = "play" | "menu" | "idle"

const modeOf = (situation: Situation): Mode => (isIdle(situation) ? "idle" : situation.play ? "play" : "menu")

/** Turns presses and releases, whenever they come, into each tick's buttons. Every press lasts at least a tick. */
export class Presses {
  private waiting: Press[] = []
  private active: Press[] = []
  /** The buttons of the last two ticks. The device treats a new press of one of these as contact bounce. */
  private recent = [0, 0]
  private wantsPause = false
  private mode?: Mode

  press(source: string, control: Control): void {
    this.release(source)
    // Stray keys must not crowd out the taps that wait.
    if (control.kind === "other" && this.mode === "play") return
    this.waiting = [...this.waiting.slice(1 - MAX_WAITING), { source, control, released: false, buttons: 0 }]
  }

  release(source: string): void {
    for (const press of [...this.waiting, ...this.active]) if (press.source === source) press.released = true
  }

  releaseAll(): void {
    for (const press of [...this.waiting, ...this.active]) press.released = true
  }

  /** Pauses the game, if one is being played. */
  pause(): void {
    this.dropTaps()
    this.wantsPause = true
  }

  cancelPause(): void {
    this.wantsPause = false
  }

  /** The buttons that a console would find down at power-on. */
  heldAtPowerOn(): number {
    const held = [...this.waiting, ...this.active].filter(({ released }) => !released)
    return held.reduce((bits, { control }) => bits | buttonsFor(control, POWERING_ON), 0)
  }

  /** Forgets what was tapped while no tick ran. */
  dropTaps(): void {
    this.waiting = this.waiting.filter(({ released }) => !released)
  }

  /** Returns the next tick's input. Call it once for each tick. */
  next(situation: Situation): TickInput {
    const mode = modeOf(situation)
    this.active = this.active.filter(({ released }) => !released)
    if (mode === "play" && this.mode !== "play") this.carryIntoPlay(situation)
    this.mode = mode
    if (mode !== "play" && this.waiting.length) {
      // A typist presses the next key before letting go of the last, which may hold the same button.
      const wanted = buttonsFor(this.waiting[0].control, situation)
      for (const press of this.active) press.buttons &= ~wanted
    }

    const held = this.active.reduce((bits, { buttons }) => bits | buttons, 0)
    const input = this.startWaiting(situation, (this.recent[0] | this.recent[1]) & ~held)
    input.buttons |= held

    const { start } = BUTTON_BITS
    // Start would wake a sleeping game.
    if (mode !== "play") this.wantsPause = false
    // To the device, a pause is a press of Start.
    if (this.wantsPause && !((this.recent[0] | this.recent[1]) & start)) input.pause = true
    if (input.pause) this.wantsPause = false
    this.recent = [input.buttons | (input.pause ? start : 0), this.recent[0]]
    return input
  }

  /** Of the keys that are down, only those that steer outlast a menu. */
  private carryIntoPlay(situation: Situation): void {
    for (const press of this.active) {
      const { control } = press
      if (control.kind !== "button")
        press.buttons = control.kind === "move" ? buttonsFor(control, situation) : 0
    }
  }

  /** A menu takes one press a tick, in order. In play, one player's fast taps do not hold up the other's. */
  private startWaiting(situation: Situation, bouncing: number): TickInput {
    const started: TickInput = { buttons: 0 }
    for (const press of this.mode === "play" ? [...this.waiting] : this.waiting.slice(0, 1)) {
      const { control } = press
      const buttons = buttonsFor(control, situation)
      if (buttons & (bouncing | started.buttons)) continue
      started.buttons |= buttons
      const letter = situation.takesLetters && control.letter
      // A letter that wakes the initials page waits to be typed on it.
      if (letter && situation.asleep) break
      this.waiting.splice(this.waiting.indexOf(press), 1)
      // A letter lasts one tick, so that a typist can start the next before letting go.
      if (letter) started.letter = letter
      else this.active.push({ ...press, buttons })
      if (control.kind === "escape" && this.mode === "play") {
        // What was typed after Esc is for the pause menu.
        this.wantsPause = true
        break
      }
    }
    return started
  }
}
