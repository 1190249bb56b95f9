// An OLED's brightness, on either bus.
import { Light } from "../engine/platform/devices"

/** Indexed by `Light`. Some panels are dark at 0. */
const CONTRASTS = hex`00 06 10 30 60 a8 ff`
const SET_CONTRAST = 0x81
const DISPLAY_OFF = 0xae
const DISPLAY_ON = 0xaf

export function lightCommands(level: Light): Buffer {
  return Buffer.from([SET_CONTRAST, CONTRASTS[level], level ? DISPLAY_ON : DISPLAY_OFF])
}
