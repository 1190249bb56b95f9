// An SPI panel cannot say that it has misread something. So its picture is sent again, a strip at a time,
// and then its registers, for ever.
import { POLL_MS } from "../engine/platform/devices"
import { allDirty, markClean, setOnlyWindow, windowCount } from "../engine/graphics/dirty"
import { PIXELS_PER_MS, WIDTH } from "../engine/graphics/display"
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
  // Windows that wait for the next frame are not to be lost.
  if (!hasTime || windowCount || allDirty) return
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
