import { check } from "./check"

let one = 1

check("swap", () => {
  let a = 1,
    b = 2
  ;[a, b] = [b, a]
  const list = [1, 2, 3]
  ;[list[0], list[2]] = [list[2], list[0]]
  return [a, b, list]
})
check("array patterns", () => {
  const [a, , b = 5, [c, d] = [6, 7], ...rest] = [1, 2, undefined, undefined, 8, 9] as [
    number,
    number,
    number,
    number[],
    number,
    number,
  ]
  return [a, b, c, d, rest]
})
check("object patterns", () => {
  const key = "k" as string
  const {
    a,
    b: { c },
    d = 4,
    n = 1,
    [key]: e,
    ...rest
  } = { a: 1, b: { c: 2 }, d: undefined, n: null, k: 5, y: 6, z: 7 } as {
    a: number
    b: { c: number }
    d?: number
    n?: number
    [k: string]: unknown
  }
  return [a, c, d, n, e, rest]
})
check("patterns as assignments", () => {
  let x: number, y: number
  const o = { z: 0 }
  const whole = ({ x, y = 3, z: o.z } = { x: 1, y: undefined, z: 2 })
  return [x, y, o, whole.z]
})
check("a pattern that changes its source", () => {
  type Pair = [Pair | null, number]
  let pair: Pair = [[null, 2], 1],
    n: number
  ;[pair, n] = pair
  return [n, pair[1]]
})
check("patterns of strings", () => {
  const [first, ...others] = "abc"
  const { length } = "abcd"
  return [first, others, length]
})
check("patterns in parameters", () => {
  const f = ({ x, y = x + 1 }: { x: number; y?: number } = { x: 9 }, [a, b] = [1, 2], ...[c]: number[]) => [
    x,
    y,
    a,
    b,
    c,
  ]
  return [f(), f({ x: 1 }, [3, 4], 5)]
})
check("patterns in loops", () => {
  const seen = []
  for (const [a, { b }] of [
    [1, { b: 2 }],
    [3, { b: 4 }],
  ] as [number, { b: number }][])
    seen.push(a + b)
  let k: number
  for ([k] of [[7]]) seen.push(k)
  for (let [i, j] = [0, 3]; i < j; [i, j] = [i + 1, j - 1]) seen.push(i)
  return seen
})
check("a pattern in catch", () => {
  try {
    throw new Error("lost")
  } catch ({ message }: any) {
    return message
  }
})
check("defaults run in order, and only if needed", () => {
  let n = 0
  const f = (a = ++n, b = a + ++n) => [a, b]
  return [f(), f(5), f(5, 6), f(null), n]
})
const { floor, max } = Math
check("functions taken from Math", () => [floor(one * 1.5), max(1, one * 7, 3)])
const [TOP_A, { b: TOP_B = 2 }] = [one, {} as { b?: number }]
check("a pattern at the top level", () => TOP_A + TOP_B)

check("do…while", () => {
  let n = 0
  const seen = []
  do {
    if (++n === 2) continue
    if (n === 5) break
    seen.push(n)
  } while (n < 9)
  do seen.push(0)
  while (false)
  return seen
})
check("labels", () => {
  const seen = []
  rows: for (let y = 0; y < 4; y++) {
    for (let x = 0; x < 4; x++) {
      switch (x) {
        case 2:
          continue rows
        case 1:
          if (y === 2) break rows
      }
      seen.push(y * 10 + x)
    }
  }
  return seen
})
check("a labelled block", () => {
  const seen = []
  for (const n of [1, 2, 3, 4]) {
    done: {
      if (n === 1) break done
      if (n === 2) continue
      if (n === 4) break
      seen.push(-n)
    }
    seen.push(n)
  }
  return seen
})
check("a label through finally", () => {
  const seen = []
  a: b: while (true) {
    do {
      try {
        if (seen.length) break a
        continue b
      } finally {
        seen.push("f")
      }
    } while (true)
  }
  return seen
})
check("switch", () =>
  [0, 1, 2.5, "a", 9].map((value) => {
    let text = ""
    switch (value) {
      case 0:
        text += "zero"
      default:
        text += "other"
      case 1: {
        text += "one"
        break
      }
      case 2.5:
        return "half"
      case "a":
        text = "letter"
    }
    return text
  }),
)
check("try", () => {
  const seen = []
  const f = (n: number) => {
    try {
      if (n) throw n
      return "none"
    } catch (error) {
      seen.push(error)
      return "caught"
    } finally {
      seen.push("finally")
    }
  }
  return [f(0), f(0.5), seen]
})
check("finally decides", () => {
  try {
    return 1
  } finally {
    if (one) return 2
  }
})
check("for…in", () => {
  const seen = []
  const a = [5, 6]
  for (const key in a) seen.push(key, a[key])
  for (const key in { b: 1, 2: 1, a: 1, 1: 1 }) seen.push(key)
  for (const key in null as object) seen.push(key)
  return seen
})
check("for…in while deleting", () => {
  const o: Record<string, number> = { a: 1, b: 2, c: 3 },
    seen = []
  for (const key in o) {
    seen.push(key)
    delete o.b
  }
  return seen
})
check("for…of", () => {
  const seen = []
  const a = [1, 2]
  for (let n of a) {
    if (n < 2) a.push(7)
    n *= 2
    seen.push(n)
  }
  for (const c of "hé") seen.push(c)
  for (const b of Buffer.from([9]) as unknown as number[]) seen.push(b)
  return seen
})
check("a loop over entries() while removing", () => {
  const a = [1, 2, 3, 4],
    seen = []
  for (const [i, n] of a.entries()) {
    seen.push(n)
    if (n === 2) a.splice(i, 1)
  }
  return seen
})
check("a variable is new in each turn", () => {
  const seen = []
  for (let i = 0; i < 2; i++) {
    let v: number
    seen.push(v)
    v = 1
  }
  return seen
})

check("closures in for", () => {
  const fs = []
  for (let i = 0; i < 3; i++) fs.push(() => i)
  for (const n of [7, 8]) {
    const twice = n * 2
    fs.push(() => n + twice)
  }
  return fs.map((f) => f())
})
check("closures that change a loop's variables", () => {
  const fs = []
  for (let i = 0; i < 4; i++) {
    let count = i
    fs.push(() => ++count + i)
    i++
  }
  return [fs[0](), fs[0](), fs[1]()]
})
check("closures made before their variables", () => {
  const fs = []
  let n = 0
  while (n < 2) {
    const down = (k: number): number => (k ? down(k - 1) : late)
    function hoisted(): number {
      return late + down(2)
    }
    const late = ++n
    fs.push(hoisted)
  }
  return fs.map((f) => f())
})
check("callbacks in loops", () => {
  let hits = 0
  for (const a of [1, 2]) {
    let own = 0
    ;[1, 2, 3].forEach((b) => {
      if (b > a) own++
    })
    hits += own
  }
  return hits
})
check("closures in nested loops", () => {
  const fs = []
  for (let y = 0; y < 2; y++)
    [0, 1].forEach((x) => {
      for (let z = 0; z < 2; z++) fs.push(() => y * 100 + x * 10 + z)
    })
  return fs.map((f) => f())
})
check("counters", () => {
  const make = () => {
    let n = 0
    return () => ++n
  }
  const a = make(),
    b = make()
  return [a(), a(), b()]
})
check("a named function expression", () =>
  (function fact(n: number): number {
    return n ? n * fact(n - 1) : 1
  })(20),
)
check("hoisting", () => {
  return early()
  function early(): string {
    return "early"
  }
})
check("shadowing", () => {
  const one = 5
  {
    const one = 6
    if (one) {
      const Math = { max: () => 0 }
      console.log(one, Math.max())
    }
  }
  return one
})

function many(
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  g: number,
  h: number,
  i: number,
  j = 0,
): number {
  return a + b + c + d + e + f + g + h + i * j
}
check("many arguments", () => many(1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
check("rest and spread", () => {
  const f = (first?: number, ...rest: number[]) => [first, rest]
  const a = [1, 2, 3]
  return [f(), f(1), f(...a), f(0, ...a, 4), a]
})
check("spreading a string or a Buffer", () => [
  [..."añb"],
  [...(Buffer.from([1, 2]) as unknown as number[]), 3],
])
check("spreading an object", () => {
  const a = { x: 1, y: 2 }
  return [{ ...a, y: 3, ...(null as object), ...{ z: 4 } }, { ...[7] }]
})
check(
  "templates",
  () =>
    `${one}|${[1, [2, null]]}|${{ toString: () => "mine" }}|${{}}|${null}|{{0}}|${one / 4}|${new RangeError("r")}|${1}${2}${3}${one}${one}${one}${one}${one}${one}${one}${one}`,
)
check("numbers as text", () =>
  [
    0.1 + one * 0.2,
    one / 3,
    one * 1e21,
    one * 1.5e-7,
    one * 123456789.125,
    2 ** (one * 53),
    -one * 1e-6,
    one * 1.7976931348623157e308,
  ]
    .map(String)
    .join(" "),
)
check("a sum as text", () => {
  let score = 0
  for (let i = 0; i < 9; i++) score += 2000000000
  return `${score}`
})

enum Way {
  Up,
  Down = 5,
  Left,
  Both = Up | Down,
}
const SIZE: number = 64
enum Size {
  Small = SIZE / 2,
  Large = Small * 4,
}
enum Word {
  Yes = "yes",
}
const enum Fixed {
  A = 3,
}
check("enums", () => [
  Way.Left,
  Way[one * 5],
  Way[Way.Up],
  Way["Left"],
  Way[9],
  Size.Large,
  Size[32],
  Word.Yes,
  Fixed.A,
  Object.keys(Word),
  Object.keys(Way).join(),
])
check("an enum in a function", () => {
  enum Local {
    A = one,
    B = A + 1,
  }
  return [Local.B, Local[1]]
})

async function later(n: number): Promise<number> {
  return n + 1
}
const passedOn = () => later(1)
console.log("await", await later(one), await passedOn())
console.log(
  "log:",
  1,
  "a=",
  one,
  "}}",
  [1, "it's", [[[2]]], { a: { "b-c": null } }],
  Buffer.from([1, 255]),
  one / 8,
  undefined,
)
console.log(...[one, "spread"])
console.info("info")
console.debug("debug")
if (!one) (console.warn("warn"), console.error("error"))
