import { UserError } from "../../sim/errors/user-error"
import { readStockVm } from "../build/toolchain/upstream"

export const ERASED_BYTE = 0xff

interface StockVm {
  memory: WebAssembly.Memory
  emscripten_stack_init(): void
  __wasm_call_ctors(): void
  malloc(size: number): number
  jd_em_init(): void
  jd_em_devs_verify(image: number, size: number): number
  jd_em_devs_deploy(image: number, size: number): number
}

/**
 * The firmware's settings store, `sizeBytes` long, holding this program and no settings. The firmware's own
 * code writes it.
 */
export async function storeImage(image: Uint8Array, sizeBytes: number): Promise<Uint8Array> {
  const store = await mountStore(new Uint8Array(sizeBytes).fill(ERASED_BYTE))
  store.deploy(image)
  return store.bytes()
}

/** A store read from a board, with its program replaced and its settings kept. Nothing, if it is no store. */
export async function updatedStore(image: Uint8Array, old: Uint8Array): Promise<Uint8Array | undefined> {
  const store = await mountStore(old).catch(() => undefined)
  // The firmware formats whatever it cannot mount.
  if (!store || Buffer.compare(store.bytes(), old) !== 0) return undefined
  store.deploy(image)
  return store.bytes()
}

interface MountedStore {
  deploy(image: Uint8Array): void
  bytes(): Uint8Array
}

async function mountStore(flash: Uint8Array): Promise<MountedStore> {
  const module = await WebAssembly.compile(readStockVm())
  const memory = (): Uint8Array => new Uint8Array(vm.memory.buffer)
  let storeAddress = 0
  const host: Record<string, (...args: number[]) => unknown> = {
    em_flash_size: () => flash.length,
    // The store is read from here afterwards, because what `em_flash_save` offers lacks its last bytes.
    em_flash_load(address) {
      storeAddress = address
      memory().set(flash, address)
    },
    emscripten_memcpy_big: (to, from, size) => void memory().copyWithin(to, from, from + size),
    abort() {
      throw new Error("DeviceScript's VM aborted on this store")
    },
  }
  const imports: Record<string, typeof host> = {}
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    ;(imports[group] ??= {})[name] = host[name] ?? (() => 0)
  }
  const vm = (await WebAssembly.instantiate(module, imports)).exports as unknown as StockVm
  vm.emscripten_stack_init()
  vm.__wasm_call_ctors()
  vm.jd_em_init()

  return {
    bytes: () => memory().slice(storeAddress, storeAddress + flash.length),
    deploy(image) {
      const address = vm.malloc(image.length)
      memory().set(image, address)
      const fault = vm.jd_em_devs_verify(address, image.length)
      if (fault) throw new UserError(`the firmware would refuse this program (verification error ${fault})`)
      if (vm.jd_em_devs_deploy(address, image.length)) {
        throw new UserError(
          `a program of ${image.length} bytes does not fit a store of ${flash.length} bytes`,
        )
      }
    },
  }
}
