import * as ds from "@devicescript/core"
import "@devicescript/gpio"

// One variable a pin: a loop over them would double the cost of reading the buttons.
let up: ds.InputPin
let down: ds.InputPin
let left: ds.InputPin
let right: ds.InputPin
let a: ds.InputPin
let b: ds.InputPin
let up2: ds.InputPin
let left2: ds.InputPin

function button(gpio: number | undefined): ds.InputPin | undefined {
  if (gpio === undefined) return undefined
  const pin = ds.gpio(gpio)
  pin.setMode(ds.GPIOMode.InputPullUp)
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
  up2 = button(gpios[6])
  left2 = button(gpios[7])
  return readButtons
}

function readButtons(): number {
  // Buttons go to ground, so a pressed one reads 0.
  const open =
    up.value | (down.value << 1) | (left.value << 2) | (right.value << 3) | (a.value << 4) | (b.value << 5)
  return up2 ? 255 ^ (open | (up2.value << 6) | (left2.value << 7)) : 63 ^ open
}
