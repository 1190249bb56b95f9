// A TFT's address window and its light.
import * as ds from "@devicescript/core"
import { Light } from "../engine/platform/devices"
import { BACKLIGHT_DUTIES, SET_COLUMNS, SET_ROWS, WRITE_PIXELS } from "./data/tft"
import { sendCommand } from "./services"
import { command, reselect } from "./spi"
import { BACKLIGHT_PIN, OFFSET_X, OFFSET_Y } from "./wiring"

const SET_BRIGHTNESS_COMMAND = 0x2001

export let light = Light.Full
let backlight: ds.LightBulb

/** The firmware's light-bulb service dims a pin by PWM. */
export function useBacklight(role: ds.LightBulb): void {
  backlight = role
}

export async function setLight(level: Light): Promise<void> {
  light = level
  await reselect()
  await command(level ? hex`29` : hex`28`) // DISPON, DISPOFF
  if (BACKLIGHT_PIN < 0) return
  const duty = BACKLIGHT_DUTIES[level]
  await sendCommand(backlight, SET_BRIGHTNESS_COMMAND, Buffer.from([duty, duty]))
}

/** The pixels that are sent next fill this part of the layout, or of its border, column by column. */
export async function openWindow(left: number, top: number, width: number, height: number): Promise<void> {
  await command(SET_ROWS, range(left + OFFSET_X, width))
  await command(SET_COLUMNS, range(top + OFFSET_Y, height))
  await command(WRITE_PIXELS)
}

/** The first and last address, each with its high byte first. */
function range(first: number, count: number): Buffer {
  const bytes = Buffer.alloc(4)
  const last = first + count - 1
  bytes[0] = first >> 8
  bytes[1] = first
  bytes[2] = last >> 8
  bytes[3] = last
  return bytes
}
