// A TFT on SPI. It shows the colour layout if that fits, and otherwise the mono one, in its middle.
import { finishWindows, markAllDirty } from "../engine/graphics/dirty"
import { Panel } from "../engine/platform/devices"
import { BANDS } from "./data/tft"
import { refreshSpiPanel } from "./refresh"
import { CAN_IDLE, command, idle, serveFirmware, slowCommand, startSpi } from "./spi"
import { clearBorderBand } from "./tft-border"
import { send } from "./tft-pixels"
import { light, setLight } from "./tft-registers"
import { setStillSteps, stillSteps } from "./tft-stillness"
import { BACKLIGHT_PIN, HAS_BORDER, RESET_PIN, writeSetUp } from "./wiring"

/** About 4 s. */
const WAKE_AT_STILL_STEP = 30

export const panel: Panel = {
  bus: "SPI",
  canDim: BACKLIGHT_PIN >= 0,
  start: async () => await startSpi(startController),
  send,
  refresh,
  setLight,
  serveFirmware,
  idle: CAN_IDLE ? idle : undefined,
}

async function startController(): Promise<void> {
  if (RESET_PIN < 0) await slowCommand(hex`01`) // SWRESET
  await slowCommand(hex`11`) // SLPOUT
  await writeSetUp(command)
  // Overwrites the random pixels in the controller's memory before the panel is lit.
  if (HAS_BORDER) for (let band = 0; band < BANDS; band++) await clearBorderBand(band)
  markAllDirty()
  finishWindows()
  await send(0)
  await setLight(light)
}

async function refresh(hasTime: boolean): Promise<void> {
  if (!light) return
  const step = stillSteps
  await refreshSpiPanel(hasTime, send, rewriteRegisters)
  setStillSteps(step + 1)
  // These two repairs would hold a moving picture up.
  if (HAS_BORDER && step && hasTime) await clearBorderBand(step % BANDS)
  // A misread command may have put the controller to sleep.
  if (step === WAKE_AT_STILL_STEP) await slowCommand(hex`11`) // SLPOUT
}

async function rewriteRegisters(): Promise<void> {
  await writeSetUp(command)
  await command(hex`29`) // DISPON
}
