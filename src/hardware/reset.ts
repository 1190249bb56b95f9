import * as ds from "@devicescript/core"
import "@devicescript/gpio"
import { spin } from "./native"
import { RESET_PIN, SETTLE_MS } from "./wiring"

const RESET_MS = 20

/** Pulses the panel's reset line, if it is wired to a pin, and waits until the panel listens again. */
export async function resetPanel(): Promise<void> {
  if (RESET_PIN >= 0) {
    const reset = ds.gpio(RESET_PIN)
    reset.setMode(ds.GPIOMode.OutputLow)
    await spin(RESET_MS)
    reset.setMode(ds.GPIOMode.OutputHigh)
    await spin(SETTLE_MS ? SETTLE_MS : RESET_MS)
  }
}
