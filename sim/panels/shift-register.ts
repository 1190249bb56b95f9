/**
 * An SPI controller's input. It counts clock edges into bytes, so one edge too many shifts every later byte,
 * until chip select rises or the controller is reset.
 */
export interface ShiftRegister {
  /** The bits of an unfinished byte, and how many they are. */
  bits: number
  count: number
}

export function emptyShiftRegister(): ShiftRegister {
  return { bits: 0, count: 0 }
}

/** An edge with the data line low. A byte that it finishes is dropped. */
export function addStrayBit(register: ShiftRegister): void {
  register.count = (register.count + 1) % 8
  register.bits = register.count ? register.bits << 1 : 0
}

/** The bytes that the controller reads when these are sent. */
export function shiftIn(register: ShiftRegister, bytes: Uint8Array): Uint8Array {
  const { count } = register
  if (!count) return bytes
  return bytes.map((byte) => {
    const read = (register.bits << (8 - count)) | (byte >> count)
    register.bits = byte & ((1 << count) - 1)
    return read
  })
}
