// Makes the simulator's VM from the stock one: the host takes over the functions that need a board, and
// counters go in for the cost meter. The interpreter, the heap and the bytecode stay as they are.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import {
  COUNTERS_AT,
  Ctx,
  Fiber,
  HOST_FUNCTIONS,
  PROFILING_AT,
  VM_FUNCTIONS,
  WATCHED_SLOT_AT,
} from "../../../sim/vm/layout"
import { type Counter, VM_COUNTERS } from "../../../sim/vm/meter"
import { cached } from "../../cache"
import { PACKAGE_ROOT } from "../../paths"
import { readStockVm, TOOLCHAIN_VERSION } from "./upstream"

/** What a function's entries, and the turns of its loops, count as. The first match holds. */
const WORK: [names: RegExp, entry: Counter, turn: Counter | undefined][] = [
  [/^devs_vm_exec_opcodes$/, "helpers", "opcodes"],
  [/^(__memset|__memcpy|memmove)$/, "helpers", undefined],
  [/^(fill_rect|drawImageCore)$/, "helpers", "pixelSteps"],
  [/^(devs_gc|scan_gc_obj)$/, "collectorSteps", "collectorSteps"],
  [/^devs_value_(to|from)_double$/, "doubles", "searchSteps"],
  [/^(meth|fun|prop)[\dX]*_/, "natives", "searchSteps"],
  [/^devs_fiber_return_from_call$/, "calls", "searchSteps"],
  [/./, "helpers", "searchSteps"],
]

function count(counter: Counter, amount = "i32.const 1"): string {
  const at = COUNTERS_AT + 4 * (VM_COUNTERS as readonly string[]).indexOf(counter)
  return `i32.const ${at} i32.const ${at} i32.load ${amount} i32.add i32.store`
}

const whenProfiling = (ctx: string): string =>
  `i32.const ${PROFILING_AT} i32.load if ${ctx} call $leaving end`

/** What runs first in some functions. The host is called only when it asked, since calling it is slow. */
const PROLOGUES: Record<string, string> = {
  __memset: count("bytesFilled", "local.get $p2"),
  __memcpy: count("bytesCopied", "local.get $p2"),
  stmtx1_store_global: `local.get $p1 i32.load offset=${Ctx.Literal} i32.const ${WATCHED_SLOT_AT} i32.load
    i32.eq if local.get $p1 call $storingWatched end`,
  stmt1_return: whenProfiling("local.get $p1"),
  devs_fiber_call_function: whenProfiling(`local.get $p0 i32.load offset=${Fiber.Ctx}`),
}

function patch(text: string): string {
  const imports = ["storingWatched", "leaving"].map(
    (name) => `(import "host" "${name}" (func $${name} (param i32)))`,
  )
  const lines: string[] = []
  let prologue = ""
  let turn: Counter | undefined
  for (let line of text.split("\n")) {
    const [, name, type] = /^ {2}\(func \$(\S+) (?:\(export [^)]*\) )?(\(type \S+\))/.exec(line) ?? []
    if (name) {
      const [, entry, loopCounter] = WORK.find(([names]) => names.test(name))!
      turn = loopCounter
      // A function with no body ends on its first line.
      const isEmpty = line.split("(").length === line.split(")").length
      prologue = isEmpty ? "" : `${count(entry)} ${PROLOGUES[name] ?? ""}`
      if ((HOST_FUNCTIONS as readonly string[]).includes(name)) {
        imports.push(`(import "host" "${name}" (func $${name} ${type}))`)
        line = line.replace(`$${name} `, `$stock_${name} (export "${name}") `)
      } else if ((VM_FUNCTIONS as readonly string[]).includes(name)) {
        line = line.replace(`$${name} `, `$${name} (export "${name}") `)
      }
    } else if (prologue && !line.startsWith("    (local ")) {
      lines.push(prologue)
      prologue = ""
    }
    lines.push(line)
    if (turn && /^\s+loop\b/.test(line)) lines.push(count(turn))
  }
  lines.splice(
    lines.findIndex((line) => line.startsWith("  (import ")),
    0,
    ...imports,
  )
  return lines.join("\n")
}

export async function simulatorVm(): Promise<Uint8Array> {
  const recipe = [
    readFileSync(fileURLToPath(import.meta.url)),
    readFileSync(join(PACKAGE_ROOT, "sim/vm/layout.ts")),
    JSON.stringify(VM_COUNTERS),
  ]
  return cached("vm", [TOOLCHAIN_VERSION, ...recipe], async () => {
    const wabt = await (await import("wabt")).default()
    const stock = wabt.readWasm(readStockVm(), { readDebugNames: true })
    stock.generateNames()
    stock.applyNames()
    return wabt.parseWat("vm.wat", patch(stock.toText({}))).toBinary({}).buffer
  })
}
