export const ROOT_FRACTION_BITS = 4

/** For each byte, the root of the middle of the numbers that it stands for. */
export const ROOTS = Buffer.from(
  Array.from({ length: 256 }, (_, byte) => Math.floor(Math.sqrt(byte + 0.5) * (1 << ROOT_FRACTION_BITS))),
)
