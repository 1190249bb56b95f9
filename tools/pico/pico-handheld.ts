// The console on the emulated Pico, stepped and timed tick by tick as the simulator's `Handheld` is.
import { BUTTON_BITS, buttonNames } from "../../sim/handheld/board"
import { type Frame, FrameTimer } from "../../sim/pictures/frame"
import { type Device, deviceOf, hostSlots } from "../../sim/program/host-table"
import type { Program } from "../../sim/program/program"
import {
  ALLOCATED_WORDS_AT,
  COLLECTOR_BYTES,
  HEAP_BYTES,
  HEAP_POINTER_AT,
  INTEGER_MARK,
  THRESHOLD_WORDS_AT,
  VALUE_BYTES,
} from "../../sim/vm/layout"
import type { Value } from "../../sim/vm/globals"
import { readScalar, writeScalar } from "../../sim/vm/values"
import { Phase } from "../../src/engine/loop/phase"
import { RAM_ADDRESS } from "./chip"
import { EmulatedPico, NS_PER_MS, type PicoOptions } from "./emulated-pico"
import { flashWithProgram, type PicoFiles } from "./firmware"
import { valueReader } from "./values"

/** `landmark` of src/engine/loop/start.ts as it lies in RAM: the integer, then the VM's mark for one. */
const LANDMARK = Buffer.from(Uint32Array.of(0x1a2d3a2c, INTEGER_MARK).buffer)
/** The VM collects after allocating a quarter of its heap. */
const THRESHOLD_WORDS = HEAP_BYTES / 4 / 4

/** More than `epochMs` can be out by, and enough for the spin to fill the flash cache as it would have. */
const SPIN_KEPT_MS = 1.25
const LANDMARK_POLL_MS = 5
const MAX_BOOT_MS = 5000
const MAX_STEP_MS = 3000
const LOG_LINES_SHOWN = 12

export class PicoHandheld {
  /** The `BUTTON_BITS` that are down in a tick, counted from 0. Without it, use `pico.hold`. */
  buttons?: (tick: number) => number
  /** As `Handheld.onActions`. */
  onActions?: (actions: number) => number
  /** Called as each phase ends. */
  onPhaseEnd?: (phase: Phase) => void
  /** Halts the processor for most of the loop's spin before each tick, which saves half of the emulator's work. */
  skipsWaits = false

  /** As `Handheld.device`, but only its numbers and booleans: the rest read as undefined. */
  readonly device: Device

  private globalsOffset = 0
  /** The chip's clock when the program's read 0, or a little later. */
  private epochMs = Infinity
  private inputAtMs = 0
  private readonly timer: FrameTimer

  private constructor(
    readonly program: Program,
    readonly pico: EmulatedPico,
  ) {
    this.device = deviceOf(program.symbols.globals, this)
    this.timer = new FrameTimer(this.device)
  }

  /** Flashes the firmware and the program, powers on, and runs until the program waits for a tick. */
  static async boot(files: PicoFiles, program: Program, options?: PicoOptions): Promise<PicoHandheld> {
    const flash = await flashWithProgram(files.firmware, program.image)
    return PicoHandheld.start(program, new EmulatedPico(program.board, files.bootRom, flash, options))
  }

  /** The same, for a Pico whose flash already holds `program`. */
  static start(program: Program, pico: EmulatedPico): PicoHandheld {
    const handheld = new PicoHandheld(program, pico)
    const slots = hostSlots(program.symbols.globals)
    handheld.findGlobals(slots.landmark)
    pico.chip.watch(handheld.offsetOf(slots.phase), (phase) => handheld.enter(phase))
    pico.chip.watch(handheld.offsetOf(slots.tick), () => handheld.setPins())
    handheld.step()
    return handheld
  }

  get tick(): number {
    return this.device.tick
  }

  /** The number or boolean in a slot. */
  read(slot: number): number | boolean | undefined {
    return readScalar(this.pico.chip.rp2040.sramView, this.offsetOf(slot))
  }

  /** As `read`, and also a Buffer, an array or an object that the program has made. */
  readWhole(slot: number): Value {
    return valueReader(this.pico.chip.rp2040.sramView, this.program)(this.offsetOf(slot))
  }

  write(slot: number, value: number | boolean): void {
    writeScalar(this.pico.chip.rp2040.sramView, this.offsetOf(slot), value)
  }

  /** Runs one tick. Throws if the program stalls. */
  step(): Frame {
    const { pico, timer } = this
    const startMs = pico.nowMs
    timer.start(startMs)
    this.setPins()
    pico.run(MAX_STEP_MS)
    if (pico.nowMs >= startMs + MAX_STEP_MS) this.fail(`stalled in tick ${this.tick} (${Phase[timer.phase]})`)
    return timer.finish(pico.panel.takeWindows())
  }

  run(ticks: number): void {
    for (let i = 0; i < ticks; i++) this.step()
  }

  /** Reads how many words the VM has allocated since it last collected its heap. */
  allocationCounter(): () => number {
    const { ram } = this.pico
    // The collector's record is known by its threshold, and by pointing to the heap.
    for (let at = 0; at + COLLECTOR_BYTES <= ram.length; at += 4) {
      if (
        ram.readUint32LE(at + HEAP_POINTER_AT) === RAM_ADDRESS + at + COLLECTOR_BYTES &&
        ram.readUint32LE(at + THRESHOLD_WORDS_AT) === THRESHOLD_WORDS
      )
        return () => ram.readUint32LE(at + ALLOCATED_WORDS_AT)
    }
    this.fail("has no heap")
  }

  private findGlobals(landmarkSlot: number): void {
    const { pico } = this
    // For a moment there is a copy on the VM's stack too.
    const find = (): number => pico.ram.indexOf(LANDMARK)
    while (find() < 0 || find() !== pico.ram.lastIndexOf(LANDMARK)) {
      if (pico.nowMs > MAX_BOOT_MS) this.fail("did not start")
      pico.run(LANDMARK_POLL_MS)
    }
    this.globalsOffset = find() - landmarkSlot * VALUE_BYTES
  }

  private offsetOf(slot: number): number {
    return this.globalsOffset + slot * VALUE_BYTES
  }

  private setPins(): void {
    if (!this.buttons) return
    const bits = this.buttons(this.tick)
    this.pico.hold(buttonNames(this.program.board).filter((name) => bits & BUTTON_BITS[name]))
  }

  private enter(phase: Phase): void {
    const ended = this.timer.phase
    this.timer.enter(phase, this.pico.nowMs)
    this.onPhaseEnd?.(ended)
    if (phase === Phase.Rules && this.onActions) this.device.actions = this.onActions(this.device.actions)
    if (phase === Phase.Idle) this.pico.chip.stop()
    if (phase === Phase.Input) this.inputAtMs = this.pico.nowMs
    if (phase === Phase.Waiting && this.skipsWaits) this.skipWait()
  }

  private skipWait(): void {
    const { device } = this
    if (!this.inputAtMs) return
    // `startedAt` is rounded down, so the least difference is the truest.
    this.epochMs = Math.min(this.epochMs, this.inputAtMs - device.startedAt)
    this.pico.chip.haltUntil((this.epochMs + device.dueAt - SPIN_KEPT_MS) * NS_PER_MS)
  }

  private fail(what: string): never {
    const lines = this.pico.log.split("\n").filter((line) => !/^>? *$/.test(line))
    throw new Error(`the program ${what}; the Pico's log ends:\n${lines.slice(-LOG_LINES_SHOWN).join("\n")}`)
  }
}
