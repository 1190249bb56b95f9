import { GPIOPinState, type RPI2C } from "rp2040js"
import { type Display, type I2cDisplay, type SpiDisplay, isSpi } from "../../sim/handheld/board"
import { Connector } from "../../sim/panels/connector"
import type { I2cPanel, Panel } from "../../sim/panels/panel"
import { spiClocksPerByte } from "../../sim/vm/meter"
import { type Chip, CYCLE_NS } from "./chip"

const DRIVEN_LEVELS = new Map([
  [GPIOPinState.Low, false],
  [GPIOPinState.High, true],
])
const FUNCTION_SPI = 1
const FUNCTION_I2C = 3
const SPI_CONTROL = 0
const SPI_CLOCK_PHASE = 0x80

/** Wires a panel to the chip as the board file says. */
export function attachPanel(chip: Chip, display: Display, panel: Panel): void {
  const { gpio } = chip.rp2040
  const connector = new Connector(
    display,
    panel,
    (pin) => DRIVEN_LEVELS.get(gpio[pin].value),
    () => chip.clock.nanos / 1e6,
  )
  for (const pin of [display.pins.reset, isSpi(display) ? display.pins.cs : undefined]) {
    if (pin !== undefined) gpio[pin].addListener(() => connector.pinChanged(pin))
  }
  // A controller with nothing attached serves the program as a timer.
  chip.rp2040.spi.forEach((_, controller) => timeSpi(chip, controller))
  if (isSpi(display)) attachSpi(chip, display, connector)
  else attachI2c(chip, display, panel as I2cPanel, connector)
}

/** The panel sees chip select and DC as they are at a byte's last bit, so one that changes too early spoils it. */
function attachSpi(chip: Chip, { pins }: SpiDisplay, connector: Connector): void {
  const [sck, mosi] = [pins.sck, pins.mosi].map((pin) => chip.rp2040.gpio[pin])
  timeSpi(chip, (pins.sck >> 3) & 1, (byte) => {
    if (sck.functionSelect === FUNCTION_SPI && mosi.functionSelect === FUNCTION_SPI) connector.writeSpi(byte)
  })
}

/** Each byte, with the gap before it, takes its time at the rate that the firmware really set. */
function timeSpi({ rp2040, clock }: Chip, controller: number, onLastBit?: (byte: Uint8Array) => void): void {
  const spi = rp2040.spi[controller]
  const byte = new Uint8Array(1)
  const lastBit = clock.createAlarm(() => {
    onLastBit?.(byte)
    spi.completeTransmit(0)
  })
  spi.onTransmit = (value) => {
    byte[0] = value
    const clocks = spiClocksPerByte((spi.readUint32(SPI_CONTROL) & SPI_CLOCK_PHASE) !== 0)
    lastBit.schedule((1e9 * clocks) / spi.clockFrequency)
  }
}

const I2C_BYTE_CLOCKS = 9
const I2C_RAW_STATUS = 0x34
const I2C_SEND_QUEUE_EMPTY = 0x10
/** Two reads of the status this close together are a loop that does nothing but wait. */
const TIGHT_POLL_NS = 24 * CYCLE_NS

function attachI2c(chip: Chip, { pins }: I2cDisplay, panel: I2cPanel, connector: Connector): void {
  const { rp2040, clock } = chip
  const i2c = rp2040.i2c[(pins.sda >> 1) & 1]
  let bytes: number[] = []
  let finish = (): void => {}
  const alarm = clock.createAlarm(() => finish())
  const after = (clocks: number, action: () => void): void => {
    finish = action
    alarm.schedule(clocks * (i2c.sclLowPeriod + i2c.sclHighPeriod) * CYCLE_NS)
  }
  const deliver = (): void => {
    if (bytes.length > 0) panel.write(Uint8Array.from(bytes))
    bytes = []
  }

  i2c.onStart = () => {
    deliver()
    after(1, () => i2c.completeStart())
  }
  i2c.onConnect = (address) => {
    const isRouted = [pins.sda, pins.scl].every((pin) => rp2040.gpio[pin].functionSelect === FUNCTION_I2C)
    const answers = isRouted && connector.answersAt(address)
    after(I2C_BYTE_CLOCKS, () => {
      i2c.completeConnect(answers)
      // An abort empties the queue. Silicon flags that, and the firmware waits for it; rp2040js does not.
      if (!answers) i2c.intRaw |= I2C_SEND_QUEUE_EMPTY
    })
  }
  i2c.onWriteByte = (value) => {
    bytes.push(value)
    after(I2C_BYTE_CLOCKS, () => i2c.completeWrite(true))
  }
  i2c.onReadByte = () => after(I2C_BYTE_CLOCKS, () => i2c.completeRead(0))
  i2c.onStop = () => {
    deliver()
    after(1, () => i2c.completeStop())
  }
  skipPolling(chip, i2c)
}

/** The firmware spins on the status for every byte. Whole turns of that loop pass without being run. */
function skipPolling({ clock }: Chip, i2c: RPI2C): void {
  const read = i2c.readUint32.bind(i2c)
  let lastStatus = -1
  let lastNs = 0
  i2c.readUint32 = (offset) => {
    const value = read(offset)
    const status = offset === I2C_RAW_STATUS ? value : -1
    const turnNs = clock.nanos - lastNs
    if (status >= 0 && status === lastStatus && turnNs <= TIGHT_POLL_NS)
      clock.tick(Math.max(Math.ceil(clock.nanosToNextAlarm / turnNs) - 1, 0) * turnNs)
    lastStatus = status
    lastNs = clock.nanos
    return value
  }
}
