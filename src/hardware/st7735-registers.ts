// Setting up an ST7735 and its backlight, whatever the size of the panel.
import * as ds from "@devicescript/core"
import { Light } from "../engine/platform/devices"
import { spin } from "./native"
import { sendCommand } from "./services"
import { command, reselect } from "./spi"
import { BACKLIGHT_PIN, BGR, FLIP_X, FLIP_Y, INVERT } from "./wiring"

/** How long the controller needs after a reset, and after waking. */
const SETTLE_MS = 120
/** In landscape the controller's rows are our x, and its columns are our y from the bottom up. */
const MEMORY_ACCESS = (FLIP_X ? 0x80 : 0) | (FLIP_Y ? 0 : 0x40) | (BGR ? 0x08 : 0)
const SET_BRIGHTNESS_COMMAND = 0x2001
/** Indexed by `Light`, out of 255. */
const BACKLIGHT_DUTIES = hex`00 04 10 28 50 98 ff`

export let light = Light.Full
let backlight: ds.LightBulb

/** The firmware's light-bulb service dims a pin by PWM. */
export function useBacklight(role: ds.LightBulb): void {
  backlight = role
}

/** Resets the controller and sets it up. `fillMemory` overwrites its random pixels before the panel is lit. */
export async function startController(fillMemory: () => Promise<void>): Promise<void> {
  await command(hex`01`) // SWRESET
  await spin(SETTLE_MS)
  await command(hex`11`) // SLPOUT
  await spin(SETTLE_MS)
  await writeModes()
  await fillMemory()
  await setLight(light)
}

async function writeModes(): Promise<void> {
  // NORON, IDMOFF, INVON or INVOFF; then COLMOD, for 16 bits a pixel.
  await command(INVERT ? hex`13 38 21 3a` : hex`13 38 20 3a`, hex`05`)
  await command(hex`36`, Buffer.from([MEMORY_ACCESS])) // MADCTL
  await command(hex`b1`, hex`00 06 03`) // FRMCTR1
}

/** Puts back whatever a misread command may have changed. It changes nothing on a working panel. */
export async function rewriteRegisters(): Promise<void> {
  await writeModes()
  await command(light ? hex`29 11` : hex`28`) // DISPON and SLPOUT, or DISPOFF
}

export async function setLight(level: Light): Promise<void> {
  light = level
  await reselect()
  await command(level ? hex`29` : hex`28`) // DISPON, DISPOFF
  if (BACKLIGHT_PIN < 0) return
  const duty = BACKLIGHT_DUTIES[level]
  await sendCommand(backlight, SET_BRIGHTNESS_COMMAND, Buffer.from([duty, duty]))
}
