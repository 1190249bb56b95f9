// The built-ins that a game may use and Node lacks.
import "./device-buffer"

// By zero it is 0.
Object.assign(Math, { idiv: (a: number, b: number) => (a / b) | 0 })
Object.assign(globalThis, {
  hex: ([digits]: string[]) => Buffer.from(digits.replace(/\/\/.*|\s/g, ""), "hex"),
})
