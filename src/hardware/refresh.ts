// Repairs an SPI panel, which cannot report that it has misread something: its picture is sent again a strip at
// a time, and then its registers, in an endless cycle.
import { POLL_MS } from "../engine/platform/devices"
import { allDirty, markClean, setOnlyWindow, windowCount } from "../engine/graphics/dirty"
import { PIXELS_PER_MS, WIDTH } from "../engine/graphics/display"
import { betweenFrames } from "../engine/graphics/draw"
import { reselect } from "./spi"

/** About 2 ms on a colour panel. */
const STRIP_WIDTH = 8

let left = 0

/** One step of `Panel.refresh`. */
export async function refreshSpiPanel(
  hasTime: boolean,
  send: (pixelsToPoll: number) => Promise<void>,
  writeRegisters: () => Promise<void>,
): Promise<void> {
  await reselect()
  // Sending a strip would overwrite any windows that are waiting for the next frame, or show a part of it.
  if (!hasTime || windowCount || allDirty || !betweenFrames) return
  if (left === WIDTH) {
    left = 0
    await writeRegisters()
  } else {
    setOnlyWindow(left, STRIP_WIDTH)
    left += STRIP_WIDTH
    await send(POLL_MS * PIXELS_PER_MS)
    markClean()
  }
}
