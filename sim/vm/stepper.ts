import type { Firmware } from "../firmware/firmware"
import { Ctx } from "./layout"
import type { Vm } from "./vm"

/** A step gives up after this long, as it must when the program waits for a panel that is not there. */
const MAX_STEP_MICROS = 3e6
const FOR_EVER_MS = 0xffffffff
const LONG_AGO_MS = 1

/** Runs the VM in steps, as a firmware's main loop would, and takes control back at a chosen sleep. */
export class Stepper {
  /** Set it to end the step when a fiber next sleeps. */
  stopAtNextSleep = false
  private stopped = false
  private giveUpAt = 0
  private waitingFiber = 0

  constructor(
    private readonly vm: Vm,
    private readonly firmware: Firmware,
  ) {}

  step(): void {
    const { vm } = this
    this.giveUpAt = vm.meter.micros + MAX_STEP_MICROS
    this.stopped = false
    while (!this.stopped) {
      vm.call.jd_em_process()
      if (this.waitingFiber) vm.call.devs_fiber_set_wake_time(this.waitingFiber, LONG_AGO_MS)
      else if (!this.stopped) this.firmware.sleep()
      this.waitingFiber = 0
      this.stopped ||= vm.meter.micros > this.giveUpAt
    }
    const { ctx } = vm
    if (ctx) vm.bytes[ctx + Ctx.Suspension] = 0
  }

  /** In a native function: its fiber waits while the VM's loop returns and the services get a turn. */
  awaitTurn(ctx: number): void {
    this.waitingFiber = this.vm.u32(ctx + Ctx.Fiber)
    this.vm.call.devs_fiber_sleep(this.waitingFiber, FOR_EVER_MS)
  }

  /** Ends the step of a program that has stopped by itself. */
  halt(): void {
    this.stopped = true
  }

  /**
   * Stands in for the VM's sleep. The VM runs fibers for as long as one is due, so it returns to us only if it
   * thinks it is being debugged.
   */
  sleep(fiber: number, ms: number): void {
    const { vm } = this
    vm.call.devs_fiber_sleep(fiber, ms)
    if (!this.stopAtNextSleep && vm.meter.micros < this.giveUpAt) return
    this.stopAtNextSleep = false
    this.stopped = true
    vm.bytes[vm.ctx + Ctx.Suspension] = 1
  }
}
