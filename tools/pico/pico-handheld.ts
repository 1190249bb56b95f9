// The console on the emulated Pico, stepped and timed tick by tick as the simulator's `Handheld` is.
import { BUTTON_BITS, buttonNames } from "../../sim/board"
import { finishFrame, type Frame, startFrame } from "../../sim/frame"
import type { Program } from "../../sim/program"
import { TRUE_HANDLE, VALUE_BYTES } from "../../sim/vm/layout"
import { Phase } from "../../src/engine/phase"
import { RAM_ADDRESS } from "./chip"
import { EmulatedPico, type PicoOptions } from "./emulated-pico"
import { flashWithProgram, type PicoFiles } from "./firmware"

/** `landmark` of src/engine/loop.ts as it lies in RAM: the integer, then the VM's mark for one. */
const LANDMARK = Buffer.from(Int32Array.of(0x1a2d3a2c, -1).buffer)
// The collector's record is known by its threshold, and by pointing to the heap that comes straight after it.
const COLLECTOR_BYTES = 24
const HEAP_POINTER_AT = 4
const THRESHOLD_AT = 12
const ALLOCATED_AT = 16
const THRESHOLD_WORDS = 4096

const LANDMARK_POLL_MS = 5
const MAX_BOOT_MS = 5000
const MAX_STEP_MS = 3000
const LOG_LINES_SHOWN = 12

export class PicoHandheld {
  /** The `BUTTON_BITS` that are down in a tick, counted from 0. Without it, use `pico.hold`. */
  buttons?: (tick: number) => number
  /** Called as each phase ends. */
  onPhaseEnd?: (phase: Phase) => void

  private globalsOffset = 0
  private frame!: Frame
  private phase = Phase.Idle
  private phaseBeganMs = 0

  private constructor(
    readonly program: Program,
    readonly pico: EmulatedPico,
  ) {}

  /** Flashes the firmware and the program, powers on, and runs until the program waits for a tick. */
  static async boot(files: PicoFiles, program: Program, options?: PicoOptions): Promise<PicoHandheld> {
    const flash = await flashWithProgram(files.firmware, program.image)
    return PicoHandheld.start(program, new EmulatedPico(program.board, files.bootRom, flash, options))
  }

  /** The same, for a Pico whose flash already holds `program`. */
  static start(program: Program, pico: EmulatedPico): PicoHandheld {
    const handheld = new PicoHandheld(program, pico)
    handheld.findGlobals()
    pico.chip.watch(handheld.offsetOf("engine/loop#phase"), (phase) => handheld.enter(phase))
    pico.chip.watch(handheld.offsetOf("engine/loop#tick"), () => handheld.setPins())
    handheld.step()
    return handheld
  }

  get tick(): number {
    return this.integer("engine/loop#tick")
  }

  /** A variable by its slot, or by its path as `Globals` takes it. */
  integer(variable: string | number): number {
    return this.pico.ram.readInt32LE(this.offsetOf(variable))
  }

  isTrue(variable: string): boolean {
    return this.integer(variable) === TRUE_HANDLE
  }

  /** Runs one tick. Throws if the program stalls. */
  step(): Frame {
    const { pico } = this
    const startMs = pico.nowMs
    const frame = (this.frame = startFrame(startMs))
    this.setPins()
    pico.run(MAX_STEP_MS)
    if (pico.nowMs >= startMs + MAX_STEP_MS) this.fail(`stalled in tick ${this.tick} (${Phase[this.phase]})`)
    finishFrame(frame, this.isTrue("engine/loop#keepingUp"), pico.panel.takeWindows())
    return frame
  }

  run(ticks: number): void {
    for (let i = 0; i < ticks; i++) this.step()
  }

  /** Reads how many words the VM has allocated since it last collected its heap. */
  allocationCounter(): () => number {
    const { ram } = this.pico
    for (let at = 0; at + COLLECTOR_BYTES <= ram.length; at += 4) {
      if (
        ram.readUint32LE(at + HEAP_POINTER_AT) === RAM_ADDRESS + at + COLLECTOR_BYTES &&
        ram.readUint32LE(at + THRESHOLD_AT) === THRESHOLD_WORDS
      )
        return () => ram.readUint32LE(at + ALLOCATED_AT)
    }
    this.fail("has no heap")
  }

  private findGlobals(): void {
    const { pico } = this
    // For a moment there is a copy on the VM's stack too.
    const find = (): number => pico.ram.indexOf(LANDMARK)
    while (find() < 0 || find() !== pico.ram.lastIndexOf(LANDMARK)) {
      if (pico.nowMs > MAX_BOOT_MS) this.fail("did not start")
      pico.run(LANDMARK_POLL_MS)
    }
    this.globalsOffset = find() - this.offsetOf("engine/loop#landmark")
  }

  private offsetOf(variable: string | number): number {
    if (typeof variable === "number") return this.globalsOffset + variable * VALUE_BYTES
    const [file, name] = `src/${variable.replace("#", ".ts#")}`.split("#")
    const slot = this.program.symbols.globals.findIndex((at) => at.name === name && at.file === file)
    if (slot < 0) throw new Error(`the program has no variable ${variable}`)
    return this.offsetOf(slot)
  }

  private setPins(): void {
    if (!this.buttons) return
    const bits = this.buttons(this.tick)
    this.pico.hold(buttonNames(this.program.board).filter((name) => bits & BUTTON_BITS[name]))
  }

  private enter(phase: Phase): void {
    const { frame, pico } = this
    frame.phaseMs[this.phase] += pico.nowMs - this.phaseBeganMs
    this.onPhaseEnd?.(this.phase)
    if (phase === Phase.Input) frame.startMs = pico.nowMs
    if (phase === Phase.Send && this.isTrue("engine/regions#changingScreen")) frame.changedScreen = true
    if (phase === Phase.Idle) pico.chip.stop()
    this.phase = phase
    this.phaseBeganMs = pico.nowMs
  }

  private fail(what: string): never {
    const lines = this.pico.log.split("\n").filter((line) => !/^>? *$/.test(line))
    throw new Error(`the program ${what}; the Pico's log ends:\n${lines.slice(-LOG_LINES_SHOWN).join("\n")}`)
  }
}
