import { PROFILING_AT } from "./layout"
import type { Vm } from "./vm"

/** Adds up the device's time by function. From when it is made, the VM reports every call and return. */
export class FunctionProfile {
  /** By index in `symbols.functions`. */
  readonly micros: number[]
  private since: number

  constructor(
    private readonly vm: Vm,
    functions: number,
  ) {
    vm.view.setUint32(PROFILING_AT, 1, true)
    this.micros = Array<number>(functions).fill(0)
    this.since = vm.meter.micros
  }

  /** The time since the last charge belongs to no function. */
  skip(): void {
    this.since = this.vm.meter.micros
  }

  /** Gives the time since the last charge to the running function, which is about to call, return or change phase. */
  charge(ctx: number): void {
    const { vm } = this
    const running = vm.runningFunction(ctx)
    if (running === undefined) return
    const now = vm.meter.micros
    this.micros[running] += now - this.since
    this.since = now
  }
}
