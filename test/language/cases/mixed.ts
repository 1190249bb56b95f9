// Constructs in each other's company, as a game has them.
import { Pool } from "pocket-arcade/rules"
import { check } from "./check"

let one = 1

class Vector {
  static readonly ZERO = new Vector(0, 0)
  constructor(
    public x: number,
    public y: number,
  ) {}
  get length(): number {
    return Math.hypot(this.x, this.y)
  }
  add({ x, y }: Vector): Vector {
    return new Vector(this.x + x, this.y + y)
  }
  scaled(by: number): Vector {
    return new Vector(this.x * by, this.y * by)
  }
}

function area(side: number): number
function area(width: number, height: number): number
function area(a: number, b = a): number {
  return a * b
}
check("overloads", () => [area(2), area(2, 0.25)])
check("products keep their order", () => {
  let x = 0.1 * one
  x *= 3 * (one / 7)
  return [x, 0.1 * one * (0.7 * one) ** 2, 10 - (one - 3), 1 / (one / 3)]
})
check("logical operators together", () => {
  let u: number
  return [(u || 0) ?? 1, (u ?? 0) || 2, u ?? (one && 3), (one ? u : 1) ?? 4, !(u ?? 0.5)]
})
check("assignments as values", () => {
  const o = { a: 0, b: [0] }
  let x: number
  return [(x = o.a = o.b[0] = 2), (o.a += 1) + o.a, (x -= 5) < 0, o]
})
check("nested conditions with calls", () => {
  const seen = []
  const note = (n: number) => (seen.push(n), n)
  return [note(0) ? note(1) : (note(2) && note(0.5)) || note(4), seen]
})
check(
  "a deep expression",
  () =>
    one +
    one *
      (one -
        (one +
          one *
            (one -
              (one + one * (one - (one + one * (one - (one + one * (one - (one + one * (one - 9))))))))))),
)
check("literals", () => [
  0b101,
  0o17,
  0xff,
  1_000_000,
  1e3,
  0.000001,
  -2147483648 * one,
  4294967295,
  "a\tb\\".length,
  "\u00e9\x41",
  `a
b`.length,
])
check("odd keys", () => {
  const o = {
    "": 1,
    "a b": 2,
    class: 3,
    undefined: 4,
    NaN: 5,
    String: 6,
    1e3: 7,
    0.5: 8,
    length: 9,
    name: 10,
    é: 11,
  }
  const { "a b": spaced, 1000: big, class: kind } = o
  return [
    spaced,
    big,
    kind,
    o.undefined,
    o.NaN,
    o.String,
    o[""],
    o[one / 2],
    o.length,
    o.name,
    o.é,
    Object.keys(o).join(),
  ]
})
check("counting in a dictionary", () => {
  const counts: Record<string, number> = {}
  for (const word of "a b a".split(" ")) counts[word] = (counts[word] || 0) + 0.5
  counts.c ??= 1
  counts["a"]++
  return counts
})
check("a grid", () => {
  const grid = Array.from({ length: 2 }, () => new Array<number>(3).fill(0))
  grid[1][2] += 0.5
  return [
    grid.map((row) => row.join("")).join("/"),
    grid.flat().filter(Boolean).length,
    grid.some((row) => row.includes(0.5)),
  ]
})
check("tuples", () => {
  const rows: [string, number][] = [
    ["b", 0.5],
    ["a", 2],
  ]
  rows.sort(([a], [b]) => (a < b ? -1 : 1))
  return rows.map(([name, n]) => name + ":" + (n + 1) + (n ? "!" : ""))
})
check("a table of functions", () => {
  const ops: Record<string, (n: number) => number> = { half: (n) => n / 2, twice: (n) => n * 2 }
  return Object.keys(ops).map((key) => (ops[key](one) ? ops[key](one) : "zero"))
})
check("higher-order functions", () => {
  const compose =
    (...fs: ((n: number) => number)[]) =>
    (x: number) =>
      fs.reduceRight((n, f) => f(n), x)
  return compose(Math.abs, Math.sqrt, (n) => n - 1)(3.25) || "zero"
})
check("recursion", () => {
  const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a)
  return [gcd(12, 18), gcd(1.5, 0.25), gcd(2 ** 40, 2 ** 35 * one)]
})
check("a thrown object", () => {
  try {
    throw { code: 0.5 }
  } catch (error) {
    return (error as { code: number }).code ? "yes" : "no"
  }
})
check("a pool", () => {
  const pool = new Pool(3, (id) => ({ id, speed: id / 2 }))
  pool.take()
  pool.take()
  pool.release(0)
  return pool.items
    .slice(0, pool.count)
    .filter((item) => item.speed)
    .map(({ id }) => id)
})
check("a shuffle", () => {
  const a = [1, 2, 3, 4]
  for (let i = a.length - 1; i > 0; i--) {
    const j = (i * 7) % (i + 1)
    ;[a[i], a[j]] = [a[j], a[i]]
  }
  return a.map((n) => n * 2)
})
check("removing backwards", () => {
  const a = [{ dead: true }, { dead: false }, { dead: true }]
  for (let i = a.length; i--;) if (a[i].dead) a.splice(i, 1)
  return a
})
check("a queue", () => {
  const queue = [[0, 0]]
  let n = 0
  for (let next; (next = queue.shift()); n++) {
    const [x, y] = next
    if (x + y < 2) queue.push([x + 1, y], [x, y + 1])
  }
  return n
})
check("Object.assign onto an instance", () => {
  const v = Object.assign(new Vector(1, 2), { x: 0.5 })
  return [v.x ? "moving" : "still", v.add(v).length]
})
check("a chain of methods", () => Vector.ZERO.add(new Vector(3, 4)).scaled(0.5).length)
check("optional members", () => {
  const things: { hit?(): number }[] = [{}, { hit: () => 0.5 }]
  return things.map((thing) => (thing.hit ? thing.hit() || "none" : (thing.hit?.() ?? "no method")))
})
check("a switch on strings and enums", () =>
  (["a", "b"] as const).map((kind) => {
    switch (kind) {
      case "a": {
        const n = 1
        return n
      }
      default:
        return -1
    }
  }),
)
check("declarations in cases", () => {
  const fs = []
  for (const n of [0, 1])
    switch (n) {
      case 0:
      case 1: {
        let own = n
        fs.push(() => own++)
        break
      }
    }
  return [fs[0](), fs[0](), fs[1]()]
})
check("empty statements and bodies", () => {
  let n = 0
  for (; n < 3; n++);
  if (n) {
    n += 0
  } else n = 9
  while (n-- > 5);
  return n
})
check("an immediate function", () =>
  (function (this: void, n = one) {
    return (() => n + 1)()
  })(),
)
check("functions from one expression differ", () => {
  const make = () => () => 1
  function declare() {
    function inner(): number {
      return 2
    }
    return inner
  }
  const made: (() => number)[] = []
  for (let turn = 0; turn < 2; turn++) made.push(() => made.length)
  const kept = make()
  return [
    make() === make(),
    declare() === declare(),
    made[0] === made[1],
    made.indexOf(made[1]),
    [kept][0] === kept,
  ]
})
check("an index past 32 bits", () => {
  let index = 1
  for (let turn = 0; turn < 4; turn++) index *= 256
  return [5, 6][index]
})
check("arithmetic on what is absent, where it is only looked at", () => {
  const list = [1, 2]
  const at = list.length
  return [list[at] + 1 > 5, `${list[at] * 2 - 1}`, (list[at] - 1) | 0, list[at] + 1 || 7, isNaN(1 / list[at])]
})
