// DeviceScript's own VM, with no operating system under it: time, randomness and hardware are the host's.
import {
  CONFIG_HEADER_BYTES,
  Ctx,
  FRAME_FUNCTION_AT,
  FUNCTION_HEADER_BYTES,
  FUNCTION_TABLE_AT,
  type HOST_FUNCTIONS,
  SCRATCH_AT,
  VALUE_BYTES,
  type VM_FUNCTIONS,
} from "./layout"
import { Meter } from "./meter"

type Native = (...args: number[]) => number
type HostName = (typeof HOST_FUNCTIONS)[number]
type StockName =
  | "__wasm_call_ctors"
  | "emscripten_stack_init"
  | "malloc"
  | `jd_em_${"init" | "process" | "devs_deploy" | "devs_enable_gc_stress"}`

export type HostFunctions = Record<
  HostName | "storingWatched" | "leaving",
  (...args: number[]) => number | void
>

export interface VmHost {
  functions: HostFunctions
  randomByte(index: number): number
  log(line: string): void
  /** The program has stopped on an error, and has logged why. */
  panic(): void
}

const FLASH_BYTES = 128 * 1024
/** The VM assumes that its first reading of the clock is this long after power-on. */
const FIRST_READING_MICROS = 123
const EPOCH_MS = 1000

export class Vm {
  readonly call: Record<HostName | (typeof VM_FUNCTIONS)[number] | StockName, Native>
  readonly bytes: Uint8Array
  readonly view: DataView
  readonly meter: Meter

  private constructor(instance: WebAssembly.Instance) {
    const { buffer } = instance.exports.memory as WebAssembly.Memory
    this.call = instance.exports as Vm["call"]
    this.bytes = new Uint8Array(buffer)
    this.view = new DataView(buffer)
    this.meter = new Meter(buffer)
  }

  static async create(module: WebAssembly.Module, host: VmHost): Promise<Vm> {
    let looked = false
    const env: Record<string, (...args: number[]) => number | void> = {
      em_time_now() {
        if (!looked) vm.meter.micros = FIRST_READING_MICROS
        looked = true
        return EPOCH_MS + vm.meter.micros / 1000
      },
      em_flash_size: () => FLASH_BYTES,
      em_print_dmesg: (at) => host.log(vm.text(at)),
      em_jd_crypto_get_random(at, size) {
        for (let i = 0; i < size; i++) vm.bytes[at + i] = host.randomByte(i)
      },
      _devs_panic_handler: () => host.panic(),
      emscripten_memcpy_big: (to, from, size) => void vm.bytes.copyWithin(to, from, from + size),
      abort() {
        throw new Error("the firmware aborted")
      },
    }
    // Sockets, files and the Jacdac wire lead nowhere.
    const imports: Record<string, WebAssembly.ModuleImports> = { host: host.functions }
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      if (group !== "host") (imports[group] ??= {})[name] = env[name] ?? (() => 0)
    }
    const vm: Vm = new Vm(await WebAssembly.instantiate(module, imports))
    return vm
  }

  /** Powers on as the board that `firmwareConfig` describes, with `image` in flash. Nothing runs yet. */
  start(image: Uint8Array, firmwareConfig?: Uint8Array): void {
    this.call.emscripten_stack_init()
    this.call.__wasm_call_ctors()
    if (firmwareConfig) this.replaceConfig(firmwareConfig)
    this.call.jd_em_init()
    const error = this.call.jd_em_devs_deploy(this.copyIn(image), image.length)
    if (error) throw new Error(`the VM rejected the image: verification error ${error}`)
  }

  /** With the board's own table, the VM has the board's pins and does not report that it is a simulator. */
  private replaceConfig(config: Uint8Array): void {
    const stock = this.call.dcfg_get_entry(this.scratchText("devName")) - CONFIG_HEADER_BYTES
    const words = new Uint32Array(this.bytes.buffer, 0, this.call.sbrk(0) / 4)
    words[words.indexOf(stock)] = this.copyIn(config)
  }

  private copyIn(data: Uint8Array): number {
    const at = this.call.malloc(data.length)
    this.bytes.set(data, at)
    return at
  }

  /** The running program's context, or 0. */
  get ctx(): number {
    return this.meter.unmetered(() => this.call.devsmgr_get_ctx())
  }

  /** The index in the image of the function that is running, if one is. */
  runningFunction(ctx: number): number | undefined {
    const frame = this.u32(ctx + Ctx.Frame)
    if (!frame) return undefined
    const image = this.u32(ctx + Ctx.Image)
    const table = image + this.u32(image + FUNCTION_TABLE_AT)
    return (this.u32(frame + FRAME_FUNCTION_AT) - table) / FUNCTION_HEADER_BYTES
  }

  u32(at: number): number {
    return this.view.getUint32(at, true)
  }

  u16(at: number): number {
    return this.view.getUint16(at, true)
  }

  text(at: number): string {
    return new TextDecoder().decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)))
  }

  scratchText(text: string): number {
    this.bytes.set(new TextEncoder().encode(`${text}\0`), SCRATCH_AT)
    return SCRATCH_AT
  }

  /** The address of a native function's argument. */
  argument(ctx: number, index: number): number {
    return ctx + Ctx.Stack + VALUE_BYTES * (index + 1)
  }

  /** The bytes of the Buffer or string whose value is at `at`, in place. */
  bytesOf(ctx: number, at: number): Uint8Array {
    const start = this.meter.unmetered(() => this.call.devs_bufferish_data(ctx, at, SCRATCH_AT))
    return this.bytes.subarray(start, start + (start ? this.u32(SCRATCH_AT) : 0))
  }

  /** All of the memory that is in use. Only between two calls of `jd_em_process`. */
  save(): Uint8Array {
    return this.bytes.slice(
      0,
      this.meter.unmetered(() => this.call.sbrk(0)),
    )
  }

  restore(memory: Uint8Array): void {
    this.bytes.set(memory)
  }
}
