import type { Oled } from "./oled"
import type { Rect, SpiPanel } from "./panel"
import { type ShiftRegister, addStrayBit, emptyShiftRegister, shiftIn } from "./shift-register"
import type { Waits } from "./waits"

/** An OLED controller on SPI, where the DC line says what I2C's control bytes do. */
export class SpiOled implements SpiPanel {
  readonly width: number
  readonly height: number
  readonly waits: Waits
  private input = emptyShiftRegister()

  constructor(private readonly controller: Oled) {
    this.width = controller.width
    this.height = controller.height
    this.waits = controller.waits
  }

  write(bytes: Uint8Array, isData: boolean): void {
    this.controller.receive(shiftIn(this.input, bytes), isData)
  }

  strayClockEdge(): void {
    addStrayBit(this.input)
  }

  deselect(): void {
    this.input = emptyShiftRegister()
  }

  reset(): void {
    this.deselect()
    this.controller.reset()
  }

  picture(): Uint8ClampedArray {
    return this.controller.picture()
  }

  takeWindows(): Rect[] {
    return this.controller.takeWindows()
  }

  save(): unknown {
    return { controller: this.controller.save(), input: { ...this.input } }
  }

  restore(saved: unknown): void {
    const { controller, input } = saved as { controller: unknown; input: ShiftRegister }
    this.controller.restore(controller)
    this.input = { ...input }
  }
}
