import { BasePeripheral, type RP2040 } from "rp2040js"

/** A peripheral whose registers read back what was written, and which tells someone of each write. */
export class RegisterFile extends BasePeripheral {
  private readonly values = new Map<number, number>()

  constructor(
    chip: RP2040,
    private readonly onWrite: (offset: number, value: number) => void,
  ) {
    super(chip, "registers")
  }

  override readUint32(offset: number): number {
    return this.values.get(offset) ?? 0
  }

  override writeUint32(offset: number, value: number): void {
    this.values.set(offset, value)
    this.onWrite(offset, value)
  }
}
