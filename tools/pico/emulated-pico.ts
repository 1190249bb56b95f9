import { GPIOPinState } from "rp2040js"
import { type Board, type ButtonName, buttonNames } from "../../sim/handheld/board"
import { createPanel } from "../../sim/panels/create-panel"
import type { Panel } from "../../sim/panels/panel"
import { attachPanel } from "./buses"
import { Chip } from "./chip"

export const NS_PER_MS = 1e6

const LOG_BYTES = 4096
const LOG_EARLY_LINE = "start!\n"
/** The firmware has written that line by then, and not yet filled the log. */
const LOG_FOUND_BY_MS = 100

export interface PicoOptions {
  /** Decides the chip's random bits. */
  noiseSeed?: number
  /** Where an I2C panel answers. */
  panelAddress?: number
}

/** A handheld with an emulated Pico in it, wired as its board file says, at the moment of power-on. */
export class EmulatedPico {
  readonly chip: Chip
  readonly panel: Panel
  /** When the buzzer's pin went high, in milliseconds. */
  readonly buzzerPulses: number[] = []
  /** How long it stayed high each time, in milliseconds. */
  readonly buzzerHighMs: number[] = []
  private held: ButtonName[] = []
  private logOffset = -1

  /** `flash` is copied. To switch off and on again, give a new Pico this one's `flash`. */
  constructor(
    private readonly board: Board,
    bootRom: Uint8Array,
    flash: Uint8Array,
    options: PicoOptions = {},
  ) {
    const chip = (this.chip = new Chip(bootRom, flash, options.noiseSeed ?? 1))
    const { display, buttons, buzzer } = board
    const { gpio } = chip.rp2040
    this.panel = createPanel(display, { address: options.panelAddress })
    attachPanel(chip, display, this.panel)
    for (const pin of Object.values(buttons)) gpio[pin].addListener(() => this.hold(this.held))
    if (buzzer !== undefined) {
      gpio[buzzer].addListener((level, before) => {
        if (level === GPIOPinState.High) this.buzzerPulses.push(this.nowMs)
        else if (before === GPIOPinState.High) this.buzzerHighMs.push(this.nowMs - this.buzzerPulses.at(-1)!)
      })
    }
    // Before the log lies its write position, whose high byte is 0.
    this.at(LOG_FOUND_BY_MS, () => {
      const line = this.ram.indexOf(LOG_EARLY_LINE)
      if (line >= 0) this.logOffset = this.ram.lastIndexOf(0, line) + 1
    })
  }

  get nowMs(): number {
    return this.chip.clock.nanos / NS_PER_MS
  }

  get flash(): Uint8Array {
    return this.chip.rp2040.flash
  }

  get ram(): Buffer {
    const { sram } = this.chip.rp2040
    return Buffer.from(sram.buffer, sram.byteOffset, sram.length)
  }

  /** The end of the firmware's log, which holds the program's `console.log` lines too. */
  get log(): string {
    if (this.logOffset < 0) return ""
    const [newer, older] = this.ram.toString("latin1", this.logOffset, this.logOffset + LOG_BYTES).split("\0")
    return older + newer
  }

  /** Closes these buttons' contacts and opens the others. An open one reads high only with a pull-up. */
  hold(buttons: ButtonName[]): void {
    this.held = buttons
    for (const name of buttonNames(this.board)) {
      const pin = this.chip.rp2040.gpio[this.board.buttons[name] as number]
      pin.setInputValue(buttons.includes(name) ? this.board.buttonsActiveHigh : pin.pullupEnabled)
    }
  }

  /** Does something at a later time, to the cycle. */
  at(timeMs: number, action: () => void): void {
    this.chip.clock.createAlarm(action).schedule((timeMs - this.nowMs) * NS_PER_MS)
  }

  run(durationMs: number): void {
    this.chip.runUntil((this.nowMs + durationMs) * NS_PER_MS)
  }
}
