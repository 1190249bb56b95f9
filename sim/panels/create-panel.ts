import { type Display, isSpi, isTft } from "../handheld/board"
import { Ili9341 } from "./ili9341"
import type { I2cPanel, SpiPanel } from "./panel"
import { Sh1106 } from "./sh1106"
import { SpiOled } from "./spi-oled"
import { Ssd1306 } from "./ssd1306"
import { Ssd1309 } from "./ssd1309"
import { St7735 } from "./st7735"
import { St7789 } from "./st7789"

const USUAL_I2C_ADDRESS = 0x3c
const TFT_MODELS = { st7735: St7735, st7789: St7789, ili9341: Ili9341 }
const OLED_MODELS = { ssd1306: Ssd1306, ssd1309: Ssd1309, sh1106: Sh1106 }

export interface PanelOptions {
  /** Where an I2C module answers. A board file does not say, since the program finds it by probing. */
  address?: number
}

/** The display module that a board file describes, just powered on. */
export function createPanel(display: Display, options: PanelOptions = {}): SpiPanel | I2cPanel {
  if (isTft(display)) return new TFT_MODELS[display.controller](display)
  const oled = new OLED_MODELS[display.controller](options.address ?? USUAL_I2C_ADDRESS, display)
  return isSpi(display) ? new SpiOled(oled) : oled
}
