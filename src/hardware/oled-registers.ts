// The commands that set up an SSD1306, an SSD1309 or an SH1106, on either bus.
import { Light } from "../engine/platform/devices"
import { FLIP_X, FLIP_Y, IS_SH1106, IS_SSD1309 } from "./wiring"

/** The SH1106 has 132 columns, of which the panel shows the middle 128. */
export const SH1106_FIRST_COLUMN = 2
/** Indexed by `Light`. */
const CONTRASTS = hex`00 00 10 30 60 a8 ff`
const SET_CONTRAST = 0x81
const DISPLAY_OFF = 0xae
const DISPLAY_ON = 0xaf

/** Sends command bytes. */
export type WriteCommands = (bytes: Buffer) => Promise<void>

/**
 * Writes every setting but the brightness. Each list is short enough for a Pico's SPI queue, so none has to be
 * waited for.
 */
export async function writeModes(write: WriteCommands): Promise<void> {
  await write(hex`a8 3f d3 00 da 12 40`) // 64 rows, no offset, alternate row pins, start line 0
  await write(hex`d5 80 d9 f1 db 30 a4 a6`) // clock, precharge, VCOM level, show memory, not inverted
  await write(Buffer.from([FLIP_X ? 0xa0 : 0xa1, FLIP_Y ? 0xc0 : 0xc8]))
  if (IS_SH1106)
    await write(hex`ad 8b`) // DC-DC converter on
  else if (IS_SSD1309)
    await write(hex`20 01 2e`) // vertical addressing, no scrolling
  else await write(hex`20 01 2e 8d 14 ad 30`) // the same, charge pump on, internal current reference
}

export function lightCommands(level: Light): Buffer {
  return Buffer.from([SET_CONTRAST, CONTRASTS[level], level ? DISPLAY_ON : DISPLAY_OFF])
}
