// The bus and the lines of a panel on SPI. The panel has the bus to itself, so it stays selected unless idling.
import * as ds from "@devicescript/core"
import "@devicescript/gpio"
import { readClock } from "../engine/loop/clock"
import { FIRMWARE_TURN } from "./data/firmware"
import { idleOnBus, TIMER_HZ, yieldToFirmware } from "./firmware"
import { Native } from "./native"
import { resetPanel } from "./reset"
import { serveUntil } from "./services"
import { CS_PIN, DC_PIN, IS_ESP32, MOSI_PIN, SCK_PIN, SETTLE_MS, SPI_HZ, SPI_MODE } from "./wiring"

export const LOW = ds.GPIOMode.OutputLow
export const HIGH = ds.GPIOMode.OutputHigh

// The VM binds a method when it is read, which saves looking it up at every call.
export const transfer = (ds as Native).spiXfer
/** Low for commands. It rests high, for data. */
export const setDc = ds.gpio(DC_PIN).setMode
let setCs: typeof setDc

/** The panel is being left alone, while the bus is a timer or after a `slowCommand`. Call `reselect` to send. */
export let idling = false
/** When the controller will have finished the last `slowCommand`. */
let readyAt = 0
/** An ESP32 may block on the line that the firmware logs at each change of rate. */
export const CAN_IDLE = CS_PIN >= 0 && !IS_ESP32

/** Starts the bus and resets the panel, then runs `setUp`. It tries until no transfer fails. */
export async function startSpi(setUp: () => Promise<void>): Promise<void> {
  if (CS_PIN >= 0) setCs = ds.gpio(CS_PIN).setMode
  while (true) {
    try {
      // Taking over the clock's pin can make an edge. Without chip select, only the reset clears that.
      await configureBus()
      await resetPanel()
      await reselect()
      await setUp()
      return
    } catch {
      await yieldToFirmware()
    }
  }
}

/** Sets the panel's rate and mode, and leaves it deselected. */
async function configureBus(): Promise<void> {
  idling = false
  if (CS_PIN >= 0) setCs(HIGH)
  // This also drops the bytes that the timer still had queued.
  ;(ds as Native).spiConfigure(-1, MOSI_PIN, SCK_PIN, SPI_MODE, SPI_HZ)
  // The clock may not rest high until a byte has gone, and the panel must not see it rise.
  if (SPI_MODE) await transfer(FIRMWARE_TURN)
}

/** Ends any idling, and pulses chip select, which makes the panel forget a stray clock edge and start a new byte. */
export async function reselect(): Promise<void> {
  if (idling) {
    if (SETTLE_MS) await serveUntil(readyAt)
    if (CAN_IDLE) await configureBus()
    else idling = false
  }
  if (CS_PIN >= 0) {
    setCs(HIGH)
    setCs(LOW)
  }
}

/** Sends bytes with DC low, and then any `data` with it high. */
export async function command(bytes: Buffer, data?: Buffer): Promise<void> {
  if (idling) await reselect()
  setDc(LOW)
  await transfer(bytes)
  setDc(HIGH)
  if (data) await transfer(data)
}

/** Sends a command after which the controller takes no other for `SETTLE_MS`. Only the next one waits for that. */
export async function slowCommand(bytes: Buffer): Promise<void> {
  await command(bytes)
  readyAt = (await readClock()) + SETTLE_MS
  if (CAN_IDLE) await idle(0)
  else idling = true
}

/** Lets the firmware run, by waiting for a transfer that holds only no-ops. */
export async function serveFirmware(): Promise<void> {
  try {
    // A busy controller may not be sent even a no-op. With DC high these are spare parameters, which it drops.
    if (SETTLE_MS && idling && ds.millis() < readyAt) await transfer(FIRMWARE_TURN)
    else await command(FIRMWARE_TURN)
  } catch {
    // The panel has missed nothing.
    await yieldToFirmware()
  }
}

/** `Panel.idle`, if `CAN_IDLE`. */
export async function idle(ms: number): Promise<void> {
  if (!idling) {
    idling = true
    setCs(HIGH)
    ;(ds as Native).spiConfigure(-1, MOSI_PIN, SCK_PIN, 0, TIMER_HZ)
  }
  await idleOnBus(ms)
}
