/** What the build knows of the stock firmware of a board's module. */
export interface FirmwareInfo {
  /** DeviceScript's name for the chip: `rp2040`, `esp32`, `esp32c3` and so on. */
  chip: string
  heapBytes: number
  /** Whether the log is copied to a serial pin. */
  hasLogPin: boolean
}

/** What a module's firmware does around the VM. It moves the meter's clock by the waits that it causes. */
export interface Firmware {
  /** Why it has restarted the chip, once it has. */
  readonly fault?: string
  /** Sets the SPI bus up, and returns a byte's time on it in microseconds. Nothing, if the rate is refused. */
  configureSpi(wantedHz: number, mode: number): number | undefined
  /** An SPI transfer has just ended, after this long on the bus. */
  spiSent(bytes: number, micros: number): void
  logged(line: string): void
  /** Every fiber is in a timed sleep. Moves the clock to the firmware's next look at them. */
  sleep(): void
  save(): unknown
  restore(saved: unknown): void
}

export const isEsp32 = ({ chip }: FirmwareInfo): boolean => chip.startsWith("esp32")
