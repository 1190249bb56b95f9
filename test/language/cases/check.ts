import * as ds from "@devicescript/core"

/** Logs what `run` gives, or that it threw. Each check starts the VM's count of opcodes again. */
export function check(name: string, run: () => unknown): void {
  ;(ds as unknown as { sleep(ms: number): void }).sleep(0)
  try {
    console.log(name, run())
  } catch (error) {
    console.log(name, "threw", error instanceof Error ? error.name : error)
  }
}
