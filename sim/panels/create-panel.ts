import { type Display, isSpi, isTft } from "../handheld/board"
import type { I2cPanel, SpiPanel } from "./panel"
import { Sh1106 } from "./sh1106"
import { SpiOled } from "./spi-oled"
import { Ssd1306 } from "./ssd1306"
import { Ssd1309 } from "./ssd1309"
import { St7735 } from "./st7735"

const USUAL_I2C_ADDRESS = 0x3c
const OLED_CONTROLLERS = { ssd1306: Ssd1306, ssd1309: Ssd1309, sh1106: Sh1106 }

export interface PanelOptions {
  /** Where an I2C module answers. A board file does not say, since the program finds it by probing. */
  address?: number
}

/** The display module that a board file describes, just powered on. */
export function createPanel(display: Display, options: PanelOptions = {}): SpiPanel | I2cPanel {
  if (isTft(display)) return new St7735(display)
  const oled = new OLED_CONTROLLERS[display.controller](options.address ?? USUAL_I2C_ADDRESS, display)
  return isSpi(display) ? new SpiOled(oled) : oled
}
