/** From the chip's own source: a Pico's ring oscillator, or an ESP32's generator. */
export function entropy(): number {
  const bytes = Buffer.alloc(4) as Buffer & { fillRandom(): void }
  bytes.fillRandom()
  return bytes.getAt(0, "i32") & 0x7fffffff
}
