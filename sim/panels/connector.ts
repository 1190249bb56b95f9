import { type Display, isSpi } from "../handheld/board"
import type { I2cPanel, Panel, SpiPanel } from "./panel"

/** A pin's level, or undefined while the chip does not drive it. */
export type LevelOf = (gpio: number) => boolean | undefined

/** A panel's reset, chip select and DC lines, for the simulator and the emulated Pico alike. */
export class Connector {
  constructor(
    private readonly display: Display,
    private readonly panel: Panel,
    private readonly levelOf: LevelOf,
    nowMs: () => number,
  ) {
    panel.waits.clock = nowMs
  }

  /** Call when the chip has set a pin. */
  pinChanged(gpio: number): void {
    const { display, panel } = this
    if (gpio === display.pins.reset) {
      if (this.levelOf(gpio)) panel.waits.restart()
      else panel.reset()
    }
    if (isSpi(display) && gpio === display.pins.cs && this.levelOf(gpio)) (panel as SpiPanel).deselect()
  }

  /** Bytes on the SPI bus. A panel with no chip select is always selected. */
  writeSpi(bytes: Uint8Array): void {
    const { display } = this
    if (!isSpi(display) || this.isHeldInReset()) return
    const { cs, dc } = display.pins
    if (cs !== undefined && this.levelOf(cs) !== false) return
    ;(this.panel as SpiPanel).write(bytes, this.levelOf(dc) === true)
  }

  /** Whether the panel acknowledges an I2C address. */
  answersAt(address: number): boolean {
    return !isSpi(this.display) && !this.isHeldInReset() && address === (this.panel as I2cPanel).address
  }

  /** A reset line that is wired to a pin has no pull-up, so the chip must drive it high. */
  private isHeldInReset(): boolean {
    const { reset } = this.display.pins
    return reset !== undefined && !this.levelOf(reset)
  }
}
