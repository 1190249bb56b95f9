import { constants } from "node:os"
import { setImmediate } from "node:timers/promises"
import { UserError } from "../../sim/errors/user-error"

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const
/** A shell reports a command that a signal stopped as this plus the signal's number. */
const SIGNAL_STATUS = 128

export class Interrupted extends UserError {
  readonly exitStatus: number

  constructor(signal: NodeJS.Signals, tick: number) {
    super(`interrupted at tick ${tick}`)
    this.exitStatus = SIGNAL_STATUS + constants.signals[signal]
  }
}

/**
 * Until `end`, Ctrl+C and similar signals do not kill the process, so that a run can stop between ticks and
 * write its files.
 */
export class Interruption {
  private signal?: NodeJS.Signals
  private readonly note = (signal: NodeJS.Signals): void => void (this.signal ??= signal)

  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.note)
  }

  /** Gives Node a turn to deliver signals, and throws `Interrupted` if one has come. */
  async check(tick: number): Promise<void> {
    await setImmediate()
    if (this.signal) throw new Interrupted(this.signal, tick)
  }

  end(): void {
    for (const signal of SIGNALS) process.off(signal, this.note)
  }
}
