// The virtual handheld: a board's own image in DeviceScript's VM, on a clock that advances by what the work
// would cost a Pico. The web page and the command line both run this.
import { Phase } from "../src/engine/phase"
import { Crash, GameError, withSourceLines } from "./crash"
import { finishFrame, type Frame, startFrame } from "./frame"
import { createPanel } from "./panels/create-panel"
import type { Panel } from "./panels/panel"
import type { Program } from "./program"
import { Globals } from "./vm/globals"
import {
  Ctx,
  FRAME_FUNCTION_AT,
  FUNCTION_HEADER_BYTES,
  HEAP_BYTES,
  PROFILING_AT,
  WATCHED_SLOT_AT,
} from "./vm/layout"
import { Vm } from "./vm/vm"
import { type Tone, Wiring } from "./wiring"

export interface HandheldOptions {
  /** Seeds what the program takes for entropy, so that a headless run is the same every time. */
  entropy?: number
  /** In place of `entropy`: the byte at each index of a request for random bytes. */
  randomByte?: (index: number) => number
  /** In place of the panel that the board's file describes. */
  panel?: Panel
  /** Collects the heap at every allocation. */
  stressCollector?: boolean
  /** Runs after the handheld is made and before its program starts. */
  prepare?: (handheld: Handheld) => void
}

export interface Snapshot {
  memory: Uint8Array
  panel: unknown
  host: { micros: number; entropy: number; levels: Record<number, boolean>; spiHz: number; sampled: number[] }
}

/** A step gives up after this long, as it must when the program waits for a panel that is not there. */
const MAX_STEP_MICROS = 3e6
/** How far the clock moves while every fiber is asleep. */
const SLEEP_STEP_MICROS = 250
const FUNCTION_TABLE_AT = 32

export class Handheld {
  /** The `BUTTON_BITS` that are down in a tick, counted from 0. Asked once for each. */
  buttons: (tick: number) => number = () => 0
  /** Sees the actions for each tick of the rules, and gives those that the rules are to get. */
  onActions?: (actions: number) => number
  /** Called as each phase ends, when the meter has counted all of its work. */
  onPhaseEnd?: (phase: Phase) => void
  onTone?: (tone: Tone) => void
  /** The program has written a record to flash. See `attachStore`. */
  onRecord?: (key: string, value: Uint8Array) => void
  onStatusLight?: (on: boolean) => void
  /** The console has caught a game's error, and goes on. Without this, `step` throws it. */
  onGameError?: (error: GameError) => void
  onLog?: (line: string) => void
  /** See `Surroundings`. */
  busFault: () => boolean = () => false
  /** What the last collection left. */
  liveHeapBytes = 0

  readonly panel: Panel
  vm!: Vm
  globals!: Globals

  private wiring: Wiring
  private entropy: number
  private sampled = [-1, 0]
  private frame!: Frame
  private phase = Phase.Idle
  private phaseBegan = 0
  private giveUpAt = 0
  private stopAtNextSleep = false
  private stopped = false
  private collector = 0
  private errors: string[] = []
  private crash?: Crash
  private profile?: { micros: number[]; since: number }

  private constructor(
    readonly program: Program,
    private options: HandheldOptions,
  ) {
    this.entropy = options.entropy ?? 1
    this.panel = options.panel ?? createPanel(program.board.display)
    this.wiring = new Wiring(program.board, this.panel, {
      vm: () => this.vm,
      buttons: () => this.buttonsNow(),
      tone: (tone) => this.onTone?.(tone),
      statusLight: (on) => this.onStatusLight?.(on),
      record: (key, value) => this.onRecord?.(key, value),
      busFault: () => this.busFault(),
    })
  }

  /** Powers on, and runs until the program waits for its first tick. */
  static async boot(
    module: WebAssembly.Module,
    program: Program,
    options: HandheldOptions = {},
  ): Promise<Handheld> {
    const handheld = new Handheld(program, options)
    await handheld.install(module, options)
    handheld.vm.call.jd_em_devs_enable_gc_stress(options.stressCollector ? 1 : 0)
    options.prepare?.(handheld)
    handheld.step()
    return handheld
  }

  private async install(module: WebAssembly.Module, { randomByte }: HandheldOptions): Promise<void> {
    this.vm = await Vm.create(module, {
      functions: {
        ...this.wiring.functions,
        devs_fiber_sleep: (fiber, ms) => this.sleep(fiber, ms),
        devs_gc: (collector) => this.collect(collector),
        storingWatched: (ctx) => this.enter(this.vm.u32(ctx + Ctx.Stack)),
        leaving: (ctx) => this.charge(ctx),
      },
      randomByte: randomByte ?? (() => (this.entropy = Math.imul(this.entropy, 1664525) + 1013904223) >>> 24),
      log: (line) => this.log(withSourceLines(line, this.program.symbols)),
      panic: () => (this.crash = new Crash(`the program crashed\n${this.errors.join("\n")}`)),
    })
    this.globals = new Globals(this.vm, this.program.symbols.globals)
    this.vm.view.setUint32(WATCHED_SLOT_AT, this.globals.slotOf("engine/loop#phase"), true)
    this.vm.start(this.program.image, this.program.firmwareConfig)
  }

  /** The ticks that have run. */
  get tick(): number {
    return this.globals.number("engine/loop#tick")
  }

  /** The device's clock. */
  get ms(): number {
    return this.vm.meter.micros / 1000
  }

  /** Runs one tick. Throws a `Crash` if the program stops; see also `onGameError`. */
  step(): Frame {
    const { vm } = this
    const frame = (this.frame = startFrame(this.ms))
    this.giveUpAt = vm.meter.micros + MAX_STEP_MICROS
    this.stopped = false
    this.errors = []
    while (!this.stopped && !this.crash) {
      vm.call.jd_em_process()
      if (!this.stopped) vm.meter.micros += SLEEP_STEP_MICROS
      this.stopped ||= vm.meter.micros > this.giveUpAt
    }
    if (this.crash) throw this.crash
    vm.bytes[vm.ctx + Ctx.Suspension] = 0
    finishFrame(frame, this.globals.read("engine/loop#keepingUp") === true, this.panel.takeWindows())
    if (this.errors.some((line) => line.startsWith(" Exception"))) {
      const error = new GameError(`a game stopped on an error\n${this.errors.join("\n")}`)
      if (!this.onGameError) throw error
      this.onGameError(error)
    }
    return frame
  }

  run(ticks: number): void {
    for (let i = 0; i < ticks; i++) this.step()
  }

  /** Puts a record in flash, as if an earlier run had saved it. */
  putRecord(key: string, value: Uint8Array): void {
    this.wiring.putRecord(key, value)
  }

  /** Between steps. */
  save(): Snapshot {
    const { entropy, sampled, wiring } = this
    const host = {
      micros: this.vm.meter.micros,
      entropy,
      sampled,
      levels: { ...wiring.levels },
      spiHz: wiring.spiHz,
    }
    return { memory: this.vm.save(), panel: this.panel.save(), host }
  }

  restore({ memory, panel, host }: Snapshot): void {
    this.vm.restore(memory)
    this.panel.restore(panel)
    this.vm.meter.micros = this.phaseBegan = host.micros
    this.entropy = host.entropy
    this.sampled = host.sampled
    this.wiring.levels = { ...host.levels }
    this.wiring.spiHz = host.spiHz
    this.phase = Phase.Idle
    this.crash = undefined
  }

  /** Collects now, and gives the bytes still in use. */
  measureHeap(): number {
    this.vm.meter.unmetered(() => this.collect(this.collector))
    return this.liveHeapBytes
  }

  /** From now on, adds up the microseconds spent in each function, by its index in `symbols.functions`. */
  startProfile(): number[] {
    this.vm.view.setUint32(PROFILING_AT, 1, true)
    this.profile = { micros: this.program.symbols.functions.map(() => 0), since: this.vm.meter.micros }
    return this.profile.micros
  }

  /** Buttons depend on the tick and not the clock, so that a script plays alike on slow and fast boards. */
  private buttonsNow(): number {
    const { tick } = this
    if (this.sampled[0] !== tick) this.sampled = [tick, this.buttons(tick)]
    return this.sampled[1]
  }

  /** The program is about to set `phase`. */
  private enter(phase: Phase): void {
    const { meter } = this.vm
    if (phase === Phase.Waiting) {
      const dueMicros = Math.ceil(this.globals.number("engine/loop#dueAt")) * 1000 + 2
      meter.micros = Math.max(meter.micros, dueMicros)
    }
    const now = meter.micros
    if (this.profile && this.phase < Phase.Input) this.profile.since = now
    this.frame.phaseMs[this.phase] += (now - this.phaseBegan) / 1000
    this.onPhaseEnd?.(this.phase)
    if (phase === Phase.Input) this.frame.startMs = now / 1000
    if (phase === Phase.Send && this.globals.read("engine/regions#changingScreen"))
      this.frame.changedScreen = true
    if (phase === Phase.Rules && this.onActions) {
      this.globals.writeInteger(
        "engine/loop#actions",
        this.onActions(this.globals.number("engine/loop#actions")),
      )
    }
    // The first store only sets the variable up.
    this.stopAtNextSleep = phase === Phase.Idle && this.globals.read("engine/loop#phase") !== undefined
    this.phase = phase
    this.phaseBegan = now
  }

  /** The VM runs fibers for as long as one is due, so it returns to us only if it thinks it is being debugged. */
  private sleep(fiber: number, ms: number): void {
    const { vm } = this
    vm.call.devs_fiber_sleep(fiber, ms)
    if (!this.stopAtNextSleep && vm.meter.micros < this.giveUpAt) return
    this.stopAtNextSleep = false
    this.stopped = true
    vm.bytes[vm.ctx + Ctx.Suspension] = 1
  }

  private collect(collector: number): void {
    const { vm } = this
    this.collector = collector
    vm.call.devs_gc(collector)
    // No board runs under stress, and a tick would take seconds.
    if (this.options.stressCollector) vm.meter.forgetUnread()
    let freeBytes = 0
    for (let block = vm.u32(collector); block; block = vm.u32(block + 4))
      freeBytes += 4 * (vm.u32(block) & 0xffffff)
    this.liveHeapBytes = HEAP_BYTES - freeBytes
  }

  private charge(ctx: number): void {
    const { vm, profile } = this
    const frame = vm.u32(ctx + Ctx.Frame)
    if (!profile || !frame || this.phase < Phase.Input) return
    const image = vm.u32(ctx + Ctx.Image)
    const index =
      (vm.u32(frame + FRAME_FUNCTION_AT) - image - vm.u32(image + FUNCTION_TABLE_AT)) / FUNCTION_HEADER_BYTES
    const now = vm.meter.micros
    profile.micros[index] += now - profile.since
    profile.since = now
  }

  private log(line: string): void {
    if (/^[!*] (?!start:|Unhandled exception)/.test(line)) this.errors.push(line.slice(1).trimEnd())
    // The OLED's driver logs an empty line every frame to keep the firmware awake.
    if (line.trim() !== ">") this.onLog?.(line)
  }
}
