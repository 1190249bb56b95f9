// What the ST7735 drivers share: all of a `Panel` but how its pixels are sent.
import { Panel } from "../engine/platform/devices"
import { refreshSpiPanel } from "./refresh"
import { CAN_IDLE, idle, serveFirmware, startSpi } from "./spi"
import { light, rewriteRegisters, setLight, startController } from "./st7735-registers"
import { BACKLIGHT_PIN } from "./wiring"

/** `fillMemory` overwrites the controller's random pixels before the panel is lit. */
export function st7735Panel(send: Panel["send"], fillMemory: () => Promise<void>): Panel {
  return {
    bus: "SPI",
    canDim: BACKLIGHT_PIN >= 0,
    start: async () => await startSpi(async () => await startController(fillMemory)),
    send,
    refresh: async (hasTime) => {
      if (light) await refreshSpiPanel(hasTime, send, rewriteRegisters)
    },
    setLight,
    serveFirmware,
    idle: CAN_IDLE ? idle : undefined,
  }
}
