// Reads the buttons' pins.
import * as ds from "@devicescript/core"
import "@devicescript/gpio"
import { BUTTONS_ACTIVE_HIGH, START_PIN, TWO_PADS } from "./wiring"

/** What the pins read when no button is pressed. */
const RELEASED = BUTTONS_ACTIVE_HIGH ? 0 : (TWO_PADS ? 255 : 63) | (START_PIN < 0 ? 0 : 256)

// One variable a pin: a loop over them would double the cost of reading the buttons.
let up: ds.InputPin
let down: ds.InputPin
let left: ds.InputPin
let right: ds.InputPin
let a: ds.InputPin
let b: ds.InputPin
let up2: ds.InputPin
let left2: ds.InputPin
let start: ds.InputPin

function button(gpio: number): ds.InputPin {
  const pin = ds.gpio(gpio)
  if (BUTTONS_ACTIVE_HIGH) pin.setMode(ds.GPIOMode.InputPullDown)
  else pin.setMode(ds.GPIOMode.InputPullUp)
  // Reading `value` first compares its name with each of the pin's own fields.
  const fields = pin as Partial<ds.InputPin> as { gpio?: number; label?: string }
  delete fields.gpio
  delete fields.label
  return pin
}

/** `gpios` has six or eight pins, in the order of `Button`. */
export function startButtons(gpios: Buffer): () => number {
  up = button(gpios[0])
  down = button(gpios[1])
  left = button(gpios[2])
  right = button(gpios[3])
  a = button(gpios[4])
  b = button(gpios[5])
  if (TWO_PADS) {
    up2 = button(gpios[6])
    left2 = button(gpios[7])
  }
  if (START_PIN >= 0) start = button(START_PIN)
  return readButtons
}

function readButtons(): number {
  let levels =
    up.value | (down.value << 1) | (left.value << 2) | (right.value << 3) | (a.value << 4) | (b.value << 5)
  if (TWO_PADS) levels |= (up2.value << 6) | (left2.value << 7)
  if (START_PIN >= 0) levels |= start.value << 8
  return levels ^ RELEASED
}
