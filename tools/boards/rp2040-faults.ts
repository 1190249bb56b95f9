// An RP2040's SPI, I2C and PWM controllers each reach only certain pins.
import {
  type Board,
  type I2cDisplay,
  type SpiDisplay,
  type TftDisplay,
  isSpi,
  isTft,
} from "../../sim/handheld/board"
import { type Fault, moveTo } from "./fault"

/** `free` are the pins to which a wire could move. */
export function rp2040Faults({ display, buzzer }: Board, free: number[]): Fault[] {
  if (!isSpi(display)) return i2cFaults(display, free)
  return [...spiFaults(display, free), ...(isTft(display) ? pwmFaults(display, buzzer, free) : [])]
}

/** A signal of an RP2040 controller, and the pins that can carry it. */
interface Signal {
  key: string
  pin: number
  fits(pin: number): boolean
}

function spiFaults({ pins }: SpiDisplay, free: number[]): Fault[] {
  const sck = { key: "sck", pin: pins.sck, fits: (pin: number) => pin % 4 === 2 }
  const mosi = { key: "mosi", pin: pins.mosi, fits: (pin: number) => pin % 4 === 3 }
  return busFaults([sck, mosi], (pin) => `SPI${(pin >> 3) & 1}`, free)
}

function i2cFaults({ pins }: I2cDisplay, free: number[]): Fault[] {
  const sda = { key: "sda", pin: pins.sda, fits: (pin: number) => pin % 2 === 0 }
  const scl = { key: "scl", pin: pins.scl, fits: (pin: number) => pin % 2 === 1 }
  return busFaults([sda, scl], (pin) => `I2C${(pin >> 1) & 1}`, free)
}

function busFaults(
  signals: [Signal, Signal],
  controllerOf: (pin: number) => string,
  free: number[],
): Fault[] {
  const [first, second] = signals
  const fault = ({ key }: Signal, cause: string, fix: string): Fault => ({
    path: ["display", "pins", key],
    cause,
    fix,
  })
  const choices = (signal: Signal): string => {
    const other = signal === first ? second : first
    const matches = (pin: number): boolean =>
      !other.fits(other.pin) || controllerOf(pin) === controllerOf(other.pin)
    const pins = free.filter((pin) => signal.fits(pin) && matches(pin))
    return pins.length
      ? `Move ${signal.key} to one of: ${pins.join(", ")}`
      : `No free pin can be ${signal.key.toUpperCase()}: free one that the RP2040's pinout marks so`
  }
  const misfits = signals.filter(({ pin, fits }) => !fits(pin))
  if (misfits.length) {
    const swapped = first.fits(second.pin) && second.fits(first.pin)
    return misfits.map((signal) =>
      fault(
        signal,
        `GPIO ${signal.pin} cannot be ${signal.key.toUpperCase()} on an RP2040`,
        swapped ? `Swap ${first.key} and ${second.key}, in the file and on the board` : choices(signal),
      ),
    )
  }
  const [firstController, secondController] = signals.map(({ pin }) => controllerOf(pin))
  if (firstController === secondController) return []
  const cause = `GPIO ${second.pin} belongs to ${secondController}, but ${first.key} (GPIO ${first.pin}) to ${firstController}`
  return [fault(second, cause, choices(second))]
}

function pwmFaults({ pins: { backlight } }: TftDisplay, buzzer: number | undefined, free: number[]): Fault[] {
  const slice = (pin: number): number => (pin >> 1) & 7
  if (buzzer === undefined || backlight === undefined || slice(buzzer) !== slice(backlight)) return []
  const cause = `GPIO ${buzzer} shares PWM slice ${slice(buzzer)} with the backlight (GPIO ${backlight}), so each note would change the brightness`
  return [{ path: ["buzzer"], cause, fix: moveTo(free.filter((pin) => slice(pin) !== slice(backlight))) }]
}
