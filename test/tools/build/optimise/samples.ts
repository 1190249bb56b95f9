// A program of the cases that each pass could get wrong. Every line that it logs is checked against the plain build.

const many = (count: number, line: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => line(i)).join("\n")
/** More than fit in a one-byte index. */
const CROWD = 270

export const SAMPLES = `// @ts-nocheck
import * as ds from "@devicescript/core"
import { readSetting, writeSetting } from "@devicescript/settings"

${many(CROWD, (i) => `let rare${i} = ${i}\nfunction crowd${i}() { return { field${i}: rare${i} } }`)}
let busy = 0
let written = 0
let list = [1, 2, 3]
const fixed = [0, 0]
const data = hex\`c0ffee0123\`
const twin = hex\`c0ffee01\`

function swapList() { list = [7, 8, 9]; return 1 }
function order() {
  const old = list
  list[0] += swapList()
  const text = "" + Buffer.from(data)
  const bytes = Buffer.alloc(1)
  const before = text + bytes
  bytes[0] = 9
  fixed[busy++] = busy++
  console.log("order", old, list, before, fixed, twin)
}

function staleReads() {
  const beforeStore = fixed[1]
  fixed[1] = 5
  const beforeCall = list[0] - beforeStore
  list.unshift(40)
  return beforeCall
}

function counter(start) {
  let unshared = start * 2
  let count = unshared + 1
  const step = (by) => () => (count += by)
  const up = step(10)
  const seen = count
  up()
  return [seen, count, up()]
}

function unwinding(limit) {
  let progress = 0
  for (let i = 0; i < 4; i++) {
    try {
      progress += 1
      if (i === 0) continue
      if (i === limit) return progress
      try { progress += 10; list.missing.field } finally { progress += 100 }
    } catch { progress += 1000 } finally { busy += progress }
  }
  return -progress
}

function readThenWrite(object) {
  const value = object.x
  written++
  return value
}

function fresh(set) { let value; if (set) value = 5; return value }
function inlinedInLoop() { const seen = []; for (let i = 2; i >= 0; i--) seen.push(fresh(i & 1)); return seen }

function deep(a) {
  const inner = a - (a - (a - (a - (a - (a - (a - (a - (a - (a - (a - 1))))))))))
  return Math.max(a, a - (a - (a - (a - (a - (a - (a - (a - inner))))))))
}

function compare(a, b) {
  let bits = 0
  if (!(a < b)) bits |= 1
  if (a >= b || b === 9) bits |= 2
  if (a !== 0) bits |= 4
  if (a) bits |= 8
  for (let i = 0; i < a && i < 3; i++) bits += 16
  for (let i = a; i <= 2; i++) bits += 256
  return bits
}

class Shape {
  constructor(size) { this.size = size; let last = size + 1; busy = Math.min(last, 3) + last }
  area() { return this.size }
  byKey() { return "by key" }
  neverNamed() { return onlyForNeverNamed() }
}
class Square extends Shape { area() { return this.size * this.size } }
function onlyForNeverNamed() { return [1] }

function failsInside(object) {
  const value = object.x // fails here
  return value + 1
}
function outer(object) { return failsInside(object) + busy }

async function transfer() { const bytes = Buffer.alloc(4); await ds.spiXfer(bytes) }
function endless(flag) { let on = 1; while (true) { if (flag) continue; while (on) {} } }
const neverRun = [transfer, endless]

order()
console.log("stale reads", staleReads())
console.log("closures", counter(2))
console.log("unwinding", unwinding(2), unwinding(9), busy)
try { readThenWrite(undefined) } catch { console.log("written", written) }
console.log("fresh", inlinedInLoop(), "deep", deep(3))
for (const a of [undefined, NaN, 0, 0.5, "1", 3]) console.log("compare", compare(a, 1), compare(1, a))
for (const key of ["area", "byKey"]) console.log("methods", new Square(3)[key]())
console.log("crowd", [${many(CROWD, (i) => `crowd${i},`)}].map((make) => Object.keys(make())[0] + Object.values(make())[0]).slice(-3))
await writeSetting("kept", [1, "two"])
console.log("setting", JSON.stringify(await readSetting("kept")))
await ds.sleep(1)
outer(undefined)
`
