import { expect, test } from "vitest"
import { Esp32Firmware } from "../../../sim/firmware/esp32"

function model({ chip = "esp32", hasLogPin = false } = {}) {
  const meter = { micros: 0 }
  const firmware = new Esp32Firmware({ chip, hasLogPin, heapBytes: 65536 }, meter)
  const send = (bytes, micros) => {
    meter.micros += micros
    firmware.spiSent(bytes, micros)
  }
  return { meter, firmware, send }
}

test.each([
  ["a polled transfer, however slow", 4, 1000, false],
  ["a DMA transfer that ends at once", 5, 3, false],
  ["a DMA transfer that lasts", 5, 200, true],
])("%s: the watchdog is fed only if the VM waits", (_, bytes, micros, feeds) => {
  const { meter, firmware, send } = model()
  meter.micros = 4e6
  send(bytes, micros)
  meter.micros = 6e6
  expect(firmware.fault === undefined).toBe(feeds)
})

test("a turn that comes too late does not undo the restart, but going back in time does", () => {
  const { meter, firmware, send } = model()
  const saved = firmware.save()
  meter.micros = 5.1e6
  send(100, 200)
  expect(firmware.fault).toContain("watchdog")
  meter.micros = 0
  firmware.restore(saved)
  expect(firmware.fault).toBeUndefined()
})

test("a sleeper waits for the 10 ms timer, unless that fired while the VM ran", () => {
  const { meter, firmware } = model()
  meter.micros = 1000
  firmware.sleep()
  expect(meter.micros).toBe(10_000)
  meter.micros = 27_000
  firmware.sleep()
  expect(meter.micros).toBe(27_000)
})

test.each([
  [false, 100, 12_200],
  [true, 0, 20_000],
  [true, 100, 30_000],
])(
  "with a log pin (%s), a line of %i characters holds the next turn until %i µs",
  (hasLogPin, length, end) => {
    const { meter, firmware, send } = model({ hasLogPin })
    meter.micros = 12_000
    firmware.logged("x".repeat(length))
    send(100, 200)
    expect(meter.micros).toBe(end)
  },
)

test("SPI runs at the nearest division of 80 MHz, and the first ESP32 refuses more than 26.7", () => {
  expect(model().firmware.configureSpi(15e6)).toBe(8 / 16)
  expect(model().firmware.configureSpi(26e6)).toBeCloseTo(8 / 26.67)
  expect(model().firmware.configureSpi(40e6)).toBeUndefined()
  expect(model({ chip: "esp32c3" }).firmware.configureSpi(40e6)).toBe(8 / 40)
})
