import type { Orientation } from "../handheld/board"
import { Oled } from "./oled"

const COLUMNS = 132
const SET_DC_DC = 0xad

/**
 * The SSD1306's lookalike: 132 columns, of which the panel shows the middle 128, and page addressing
 * only. It does not know the SSD1306's range commands, so it takes their parameters for commands.
 */
export class Sh1106 extends Oled {
  constructor(address: number, orientation: Orientation) {
    super(address, orientation, COLUMNS)
  }

  protected isPoweredAtReset(): boolean {
    return true
  }

  protected override execute(bytes: number[]): void {
    const [command, value] = bytes
    if (command !== SET_DC_DC) super.execute(bytes)
    else if (value >> 1 === 0x8a >> 1) this.registers.powered = (value & 1) === 1
  }

  protected advance(): void {
    if (this.registers.column < COLUMNS) this.registers.column++
  }
}
