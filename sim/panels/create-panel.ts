import type { Board } from "../board"
import type { I2cPanel, SpiPanel } from "./panel"
import { Sh1106 } from "./sh1106"
import { Ssd1306 } from "./ssd1306"
import { St7735 } from "./st7735"

const USUAL_I2C_ADDRESS = 0x3c

export interface PanelOptions {
  /** Where an I2C module answers. A board file does not say, since the program finds it by probing. */
  address?: number
}

/** The display module that a board file describes, just powered on. */
export function createPanel(display: Board["display"], options: PanelOptions = {}): SpiPanel | I2cPanel {
  if (display.controller === "st7735") return new St7735(display)
  const Controller = display.controller === "sh1106" ? Sh1106 : Ssd1306
  return new Controller(options.address ?? USUAL_I2C_ADDRESS, display.rotate180)
}
