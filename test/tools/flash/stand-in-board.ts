import { EventEmitter } from "node:events"
import { readStockVm } from "../../../tools/build/toolchain/upstream"

const stockVm = new WebAssembly.Module(readStockVm())

/** DeviceScript's VM, started on a settings store as the firmware would be. */
export class StandInBoard {
  log = ""
  onFrame = () => {}
  private nowMs = 1000
  private storeAddress = 0

  constructor(private readonly flash) {
    const host = {
      em_time_now: () => (this.nowMs += 0.001),
      em_flash_size: () => flash.length,
      em_flash_load: (at) => this.memory.set(flash, (this.storeAddress = at)),
      em_print_dmesg: (at) =>
        void (this.log += `${this.memory.toString("utf8", at, this.memory.indexOf(0, at))}\n`),
      em_send_frame: (at) =>
        this.onFrame(Uint8Array.from(this.memory.subarray(at, at + 12 + this.memory[at + 2]))),
      emscripten_memcpy_big: (to, from, size) => void this.memory.copyWithin(to, from, from + size),
    }
    const imports = {}
    for (const { module, name } of WebAssembly.Module.imports(stockVm)) {
      ;(imports[module] ??= {})[name] = host[name] ?? (() => 0)
    }
    this.vm = new WebAssembly.Instance(stockVm, imports).exports
    this.vm.emscripten_stack_init()
    this.vm.__wasm_call_ctors()
    this.vm.jd_em_init()
    this.inbox = this.vm.malloc(256)
  }

  private get memory() {
    return Buffer.from(this.vm.memory.buffer)
  }

  get store() {
    return Uint8Array.from(this.memory.subarray(this.storeAddress, this.storeAddress + this.flash.length))
  }

  run(durationMs = 3000) {
    for (let ms = 0; ms < durationMs; ms++, this.nowMs++) this.vm.jd_em_process()
    return this
  }

  receive(frame) {
    this.memory.set(frame, this.inbox)
    this.vm.jd_em_frame_received(this.inbox)
  }
}

// On a serial line, Jacdac frames lie between two marks, and the byte that starts a mark is escaped.
const [MARK, START, END, ESCAPED] = [0xfe, 0xfc, 0xfd, 0xf8]
const TICK_MS = 5

/**
 * Stands in for the `serialport` package, with `board` on the line until `unplugAfterBytes` are sent. It is silent
 * for `busyMs(frame)` before it takes each frame, and its answers pass through `tamper`, which may drop them.
 */
export function serialPortTo(
  board,
  { unplugAfterBytes = Infinity, busyMs = () => 0, tamper = (frame) => frame } = {},
) {
  return class extends EventEmitter {
    isOpen = true
    private sent = 0
    private pending = Buffer.alloc(0)
    private inbox = []
    private readonly clock = setInterval(() => this.tick(), TICK_MS)

    constructor(_options, onOpen) {
      super()
      board.onFrame = (sent) => {
        const frame = tamper(sent)
        if (!frame) return
        const escaped = [...frame].flatMap((byte) => (byte === MARK ? [MARK, ESCAPED] : byte))
        setImmediate(() => this.emit("data", Buffer.from([MARK, START, ...escaped, MARK, END])))
      }
      setImmediate(onOpen, null)
    }

    write(bytes, _encoding, done) {
      setImmediate(done)
      if ((this.sent += bytes.length) > unplugAfterBytes) return
      this.pending = Buffer.concat([this.pending, bytes])
      for (let end; (end = this.pending.indexOf(Buffer.from([MARK, END]))) >= 0;) {
        const escaped = this.pending.subarray(this.pending.indexOf(Buffer.from([MARK, START])) + 2, end)
        const frame = escaped.filter((byte, i) => byte !== ESCAPED || escaped[i - 1] !== MARK)
        this.inbox.push({ frame, waitMs: busyMs(frame) })
        this.pending = this.pending.subarray(end + 2)
      }
    }

    private tick() {
      while (this.inbox[0]?.waitMs <= 0) board.receive(this.inbox.shift().frame)
      if (this.inbox.length) this.inbox[0].waitMs -= TICK_MS
      else board.run(TICK_MS)
    }

    close(done) {
      clearInterval(this.clock)
      this.isOpen = false
      done()
    }
  }
}
