interface State {
  /** The lengths of the last wait. */
  busyMs: number
  settleMs: number
  /** The controller takes no command before this time. */
  readyAtMs: number
  /** Nor does it fall asleep or wake before this one. */
  settledAtMs: number
  ignoredCommands: number
}

/** The waits that a controller's datasheet asks for. A command that comes too soon is ignored, and counted. */
export class Waits {
  /** The time in milliseconds. A panel that is connected to no chip has none, and never waits. */
  clock?: () => number
  private state: State = { busyMs: 0, settleMs: 0, readyAtMs: 0, settledAtMs: 0, ignoredCommands: 0 }

  get ignoredCommands(): number {
    return this.state.ignoredCommands
  }

  /** From now, no command for `busyMs`, and no change between sleeping and waking for `settleMs`. */
  start(busyMs: number, settleMs = busyMs): void {
    if (!this.clock) return
    const nowMs = this.clock()
    Object.assign(this.state, { busyMs, settleMs, readyAtMs: nowMs + busyMs })
    this.state.settledAtMs = Math.max(this.state.settledAtMs, nowMs + settleMs)
  }

  /** Counts the last wait from now. A reset's runs from when its line rises. */
  restart(): void {
    this.start(this.state.busyMs, this.state.settleMs)
  }

  /** Whether a command that arrives now is obeyed. */
  admit(changesSleep = false): boolean {
    const { state, clock } = this
    if (!clock || clock() >= (changesSleep ? state.settledAtMs : state.readyAtMs)) return true
    state.ignoredCommands++
    return false
  }

  save(): unknown {
    return { ...this.state }
  }

  restore(saved: unknown): void {
    this.state = { ...(saved as State) }
  }
}
