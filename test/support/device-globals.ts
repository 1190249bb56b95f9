// The DeviceScript built-ins that rules use and Node lacks.
Object.assign(Math, { idiv: (a: number, b: number) => (a / b) | 0 })
Object.assign(Buffer.prototype, {
  blitAt(this: Buffer, at: number, source: Buffer, from: number, length: number) {
    source.copy(this, at, from, from + length)
  },
  fillAt(this: Buffer, at: number, length: number, value: number) {
    this.fill(value, at, at + length)
  },
})
