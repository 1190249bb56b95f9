// The formats of the device's `getAt` and `setAt`, such as "u16", "f32" or the fixed-point "i22.10". All are little-endian.

export interface NumberFormat {
  bytes: number
  read: (view: DataView) => number
  write: (view: DataView, value: number) => void
}

const FLOATS: Record<string, NumberFormat> = {
  f32: {
    bytes: 4,
    read: (view) => view.getFloat32(0, true),
    write: (view, value) => view.setFloat32(0, value, true),
  },
  f64: {
    bytes: 8,
    read: (view) => view.getFloat64(0, true),
    write: (view, value) => view.setFloat64(0, value, true),
  },
}

const known = new Map(Object.entries(FLOATS))

export function numberFormat(name: string): NumberFormat {
  if (!known.has(name)) known.set(name, integerFormat(name))
  return known.get(name)!
}

function integerFormat(name: string): NumberFormat {
  const [, sign, wholeBits, fractionBits = 0] = /^([ui])(\d+)(?:\.(\d+))?$/.exec(name.trim()) ?? []
  const bits = Number(wholeBits) + Number(fractionBits)
  if (![8, 16, 32, 64].includes(bits))
    throw new RangeError(`"${name}" is not a format such as "u16", "f32" or "i22.10"`)
  const bytes = bits / 8
  const scale = 2 ** Number(fractionBits)
  const low = sign === "i" ? -(1n << BigInt(bits - 1)) : 0n
  const high = low + (1n << BigInt(bits)) - 1n
  return {
    bytes,
    read(view) {
      let value = 0n
      for (let at = 0; at < bytes; at++) value |= BigInt(view.getUint8(at)) << BigInt(8 * at)
      return Number(sign === "i" ? BigInt.asIntN(bits, value) : value) / scale
    },
    // The device clamps. Unless it has a 32-bit integer to store as it is, it adds a half and truncates.
    write(view, value) {
      const scaled = value * scale || 0
      const isExact = scale === 1 && (scaled | 0) === scaled
      // A defect of the firmware's: any other number becomes the lowest of a signed 64-bit format.
      const isLowest = scaled < low || (!isExact && bits === 64 && sign === "i")
      const stored = isLowest
        ? low
        : scaled >= high
          ? high
          : BigInt(isExact ? scaled : Math.trunc(scaled + 0.5))
      for (let at = 0; at < bytes; at++)
        view.setUint8(at, Number(BigInt.asUintN(8, stored >> BigInt(8 * at))))
    },
  }
}
