import { Handheld, type HandheldOptions } from "../sim/handheld/handheld"
import type { Program } from "../sim/program/program"
import { simulatorVm } from "./build/toolchain/simulator-vm"

let compiled: Promise<WebAssembly.Module> | undefined

export function simulatorModule(): Promise<WebAssembly.Module> {
  return (compiled ??= simulatorVm().then((bytes) => WebAssembly.compile(bytes)))
}

/** A headless handheld that has started `program` and waits for its first tick. */
export async function boot(program: Program, options?: HandheldOptions): Promise<Handheld> {
  return Handheld.boot(await simulatorModule(), program, options)
}
