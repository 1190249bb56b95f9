// The DeviceScript built-ins that code under test uses and Node lacks.
Object.assign(Math, { idiv: (a: number, b: number) => (a / b) | 0 })
Object.assign(Buffer.prototype, {
  blitAt(this: Buffer, at: number, source: Buffer, from: number, length: number) {
    source.copy(this, at, from, from + length)
  },
  getAt(this: Buffer, at: number, format: "u16" | "i32") {
    return format === "u16" ? this.readUInt16LE(at) : this.readInt32LE(at)
  },
  fillAt(this: Buffer, at: number, length: number, value: number) {
    this.fill(value, at, at + length)
  },
})
