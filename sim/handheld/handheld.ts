// The virtual handheld: a board's own image in DeviceScript's VM, on a clock that advances by what the work
// would cost a Pico. The web page and the command line both run this.
import { Phase } from "../../src/engine/loop/phase"
import { Crash, crashFrom, GameError, withSourceLines } from "../errors/crash"
import { createFirmware } from "../firmware/create-firmware"
import type { Firmware } from "../firmware/firmware"
import { type Frame, FrameTimer } from "../pictures/frame"
import { type Device, deviceOf, hostSlots } from "../program/host-table"
import { createPanel } from "../panels/create-panel"
import type { Panel } from "../panels/panel"
import type { Program } from "../program/program"
import { FunctionProfile } from "../vm/function-profile"
import { Globals } from "../vm/globals"
import { Heap } from "../vm/heap"
import { type Holder, holdersOf } from "../vm/heap-holders"
import { Ctx, WATCHED_SLOT_AT } from "../vm/layout"
import { Stepper } from "../vm/stepper"
import { Vm } from "../vm/vm"
import { printedLines } from "./game-log"
import { StateWatch } from "./state-watch"
import { type Tone, Wiring } from "./wiring"

/** The VM marks its report of an error, and also the lines that it starts with. */
const ERROR_LINE = /^[!*] (?!start:|Unhandled exception|[^:]*; file v[\d.]+$)/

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
  firmware: unknown
  host: {
    micros: number
    entropy: number
    levels: Record<number, boolean>
    spiByteMicros: number
    sampled: number[]
  }
}

export class Handheld {
  /** The `BUTTON_BITS` that are down in a tick, counted from 0. Asked once for each. */
  buttons: (tick: number) => number = () => 0
  /** Sees the actions for each tick of the rules, and returns those that the rules are to get. */
  onActions?: (actions: number) => number
  /** Called as each phase ends, when the meter has counted all of its work. */
  onPhaseEnd?: (phase: Phase) => void
  onTone?: (tone: Tone) => void
  /** The program has written a record to flash. See `attachStore`. */
  onRecord?: (key: string, value: Uint8Array) => void
  onStatusLight?: (on: boolean) => void
  /** The console has caught a game's error, and goes on. Without this, `step` throws it. */
  onGameError?: (error: GameError) => void
  /** Each line of the firmware's log, and each that the program prints. `gameLogLine` tells them apart. */
  onLog?: (line: string) => void
  /** See `Surroundings`. */
  busFault: () => boolean = () => false

  readonly panel: Panel
  vm!: Vm
  /** The engine's and the shell's variables that `HOST_TABLE` lists. */
  device!: Device
  /** Any variable by its slot, such as those of a game's state. */
  globals!: Globals

  private wiring: Wiring
  private firmware!: Firmware
  private stepper!: Stepper
  private timer!: FrameTimer
  private heap!: Heap
  private watch!: StateWatch
  private profile?: FunctionProfile
  private entropy: number
  private sampled = [-1, 0]
  private phaseSlot = 0
  private errors: string[] = []
  private crash?: Crash
  private isPrinting = false
  /** The size of the allocation that failed. */
  private wantedBytes = 0

  private constructor(
    readonly program: Program,
    private options: HandheldOptions,
  ) {
    this.entropy = options.entropy ?? 1
    this.panel = options.panel ?? createPanel(program.board.display)
    this.wiring = new Wiring(program.board, this.panel, {
      vm: () => this.vm,
      firmware: () => this.firmware,
      awaitTurn: (ctx) => this.stepper.awaitTurn(ctx),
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
        devs_fiber_sleep: (fiber, ms) => this.stepper.sleep(fiber, ms),
        devs_jd_send_logmsg: (ctx, mark, text) => this.print(ctx, mark, text),
        devs_gc: (collector) => this.collect(collector),
        devs_gc_add_chunk: (collector, start) => this.heap.create(collector, start),
        storingWatched: (ctx) => {
          this.chargeProfile(ctx)
          this.enter(this.vm.u32(ctx + Ctx.Stack))
        },
        leaving: (ctx) => this.chargeProfile(ctx),
      },
      randomByte: randomByte ?? (() => (this.entropy = Math.imul(this.entropy, 1664525) + 1013904223) >>> 24),
      log: (line) => this.log(line),
      panic: () => this.panic(),
    })
    const { globals } = this.program.symbols
    this.globals = new Globals(this.vm)
    this.device = deviceOf(globals, this.globals)
    this.watch = new StateWatch(this.program, this.device, this.globals)
    this.firmware = createFirmware(this.program.firmware, this.vm.meter)
    this.stepper = new Stepper(this.vm, this.firmware)
    this.timer = new FrameTimer(this.device)
    this.heap = new Heap(this.vm, this.program.firmware.heapBytes)
    this.phaseSlot = hostSlots(globals).phase
    this.vm.view.setUint32(WATCHED_SLOT_AT, this.phaseSlot, true)
    this.vm.start(this.program.image, this.program.firmwareConfig)
  }

  /** The ticks that have run. */
  get tick(): number {
    return this.device.tick
  }

  /** The device's clock. */
  get ms(): number {
    return this.vm.meter.micros / 1000
  }

  /** The heap in use after the last garbage collection. */
  get liveHeapBytes(): number {
    return this.heap.liveBytes
  }

  /** Runs one tick. Throws a `Crash` if the program stops; see also `onGameError`. */
  step(): Frame {
    this.timer.start(this.ms)
    this.errors = []
    if (!this.crash) this.stepper.step()
    if (this.firmware.fault) this.crash ??= new Crash(this.firmware.fault)
    if (this.crash) throw this.crash
    const frame = this.timer.finish(this.panel.takeWindows())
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

  /** A snapshot for `restore`. Call it between steps. */
  save(): Snapshot {
    const { entropy, sampled, wiring } = this
    const host = {
      micros: this.vm.meter.micros,
      entropy,
      sampled,
      levels: { ...wiring.levels },
      spiByteMicros: wiring.spiByteMicros,
    }
    return { memory: this.vm.save(), panel: this.panel.save(), firmware: this.firmware.save(), host }
  }

  restore({ memory, panel, firmware, host }: Snapshot): void {
    this.vm.restore(memory)
    this.panel.restore(panel)
    this.firmware.restore(firmware)
    this.vm.meter.micros = host.micros
    this.entropy = host.entropy
    this.sampled = host.sampled
    this.wiring.levels = { ...host.levels }
    this.wiring.spiByteMicros = host.spiByteMicros
    this.timer.reset(this.ms)
    this.crash = undefined
  }

  /** Collects now, and returns the bytes still in use. */
  measureHeap(): number {
    return this.heap.measure()
  }

  /** Collects now, and returns what holds the heap, largest first. */
  heapHolders(): Holder[] {
    return holdersOf(this.vm, this.program.symbols, this.heap.measure())
  }

  /** From now on, adds up the microseconds spent in each function, by its index in `symbols.functions`. */
  startProfile(): number[] {
    this.profile = new FunctionProfile(this.vm, this.program.symbols.functions.length)
    return this.profile.micros
  }

  /** Waiting between ticks is no function's work. */
  private chargeProfile(ctx: number): void {
    if (this.timer.phase >= Phase.Input) this.profile?.charge(ctx)
  }

  /** Buttons depend on the tick and not the clock, so that a script plays alike on slow and fast boards. */
  buttonsNow(): number {
    const { tick } = this
    if (this.sampled[0] !== tick) this.sampled = [tick, this.buttons(tick)]
    return this.sampled[1]
  }

  /** The program is about to set `phase`. */
  private enter(phase: Phase): void {
    const { device, timer } = this
    const { meter } = this.vm
    // The device spins until its tick is due, and the simulator jumps there.
    if (phase === Phase.Waiting) meter.micros = Math.max(meter.micros, Math.ceil(device.dueAt) * 1000 + 2)
    const ended = timer.phase
    if (ended < Phase.Input) this.profile?.skip()
    timer.enter(phase, this.ms)
    this.onPhaseEnd?.(ended)
    this.crash ??= this.watch.check(ended, phase)
    if (phase === Phase.Rules && this.onActions) device.actions = this.onActions(device.actions)
    // The first store only sets the variable up.
    this.stepper.stopAtNextSleep = phase === Phase.Idle && this.globals.read(this.phaseSlot) !== undefined
  }

  private collect(collector: number): void {
    this.heap.collect(collector)
    // No board runs under stress, and a tick would take seconds.
    if (this.options.stressCollector) this.vm.meter.forgetUnread()
  }

  private panic(): void {
    const { heap, vm, program } = this
    // The VM has just collected, in a last try to find room.
    this.crash = crashFrom(this.errors, () => ({
      sizeBytes: heap.sizeBytes,
      freeBlocks: heap.freeBlocks(),
      wantedBytes: this.wantedBytes,
      holders: holdersOf(vm, program.symbols, heap.liveBytes),
    }))
    this.stepper.halt()
  }

  /** The program has called `console`. In the firmware's log its text would be cut short, and look like any other. */
  private print(ctx: number, mark: number, textAt: number): void {
    const { vm } = this
    const text = new TextDecoder().decode(vm.bytesOf(ctx, textAt))
    this.isPrinting = true
    vm.call.devs_jd_send_logmsg(ctx, mark, textAt)
    this.isPrinting = false
    // `yieldToFirmware` prints an empty line to keep a Pico's firmware awake.
    if (!text && this.program.symbols.functions[vm.runningFunction(ctx)!].file.startsWith("src/hardware/"))
      return
    for (const line of printedLines(mark, text)) this.onLog?.(line)
  }

  private log(raw: string): void {
    this.firmware.logged(raw)
    if (this.isPrinting) return
    this.wantedBytes = Number(/\bOOM \((\d+) bytes/.exec(raw)?.[1] ?? this.wantedBytes)
    const line = withSourceLines(raw, this.program.symbols)
    if (ERROR_LINE.test(line)) this.errors.push(line.slice(1).trimEnd())
    this.onLog?.(line)
  }
}
