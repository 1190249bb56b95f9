import { readStockVm } from "../../tools/build/toolchain/upstream"

const FLASH_BYTES = 512 * 1024
const STEP_MS = 10
const LONGEST_RUN_MS = 60_000

let stockVm

/** Runs an image on the stock VM until it logs "done" or stops, and returns what it logged. */
export function runImage(image: Uint8Array, { stressCollector = false } = {}): string[] {
  stockVm ??= new WebAssembly.Module(readStockVm())
  const log: string[] = []
  let now = 1
  let stopped = false
  const memory = () => Buffer.from(vm.memory.buffer)
  const env = {
    em_time_now: () => now,
    em_flash_size: () => FLASH_BYTES,
    em_print_dmesg(at) {
      const line = memory().toString("utf8", at, memory().indexOf(0, at))
      if (/^[>!?]|^\* +(at|message|Exception)/.test(line)) log.push(line.replace(/^[>?] /, ""))
      stopped ||= line === "> done"
    },
    _devs_panic_handler: () => (stopped = true),
    emscripten_memcpy_big: (to, from, length) => memory().copyWithin(to, from, from + length),
    abort() {
      throw new Error(`the VM aborted after:\n${log.slice(-5).join("\n")}`)
    },
  }
  const imports = new Proxy(env, { get: (known, name) => known[name] ?? (() => 0) })
  const vm = new WebAssembly.Instance(stockVm, { env: imports, wasi_snapshot_preview1: imports })
    .exports as Record<string, never>

  vm.emscripten_stack_init()
  vm.__wasm_call_ctors()
  vm.jd_em_init()
  vm.jd_em_devs_enable_gc_stress(Number(stressCollector))
  const at = vm.malloc(image.length)
  memory().set(image, at)
  const refusal = vm.jd_em_devs_verify(at, image.length) || vm.jd_em_devs_deploy(at, image.length)
  if (refusal) throw new Error(`the VM refused the image: ${refusal}`)
  for (; !stopped && now < LONGEST_RUN_MS; now += STEP_MS) vm.jd_em_process()
  return log
}
