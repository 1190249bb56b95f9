import type { Meter } from "../vm/meter"
import { Esp32Firmware } from "./esp32"
import { type Firmware, type FirmwareInfo, isEsp32 } from "./firmware"
import { PicoFirmware } from "./pico"

export function createFirmware(info: FirmwareInfo, meter: Meter): Firmware {
  return isEsp32(info) ? new Esp32Firmware(info, meter) : new PicoFirmware(meter)
}
