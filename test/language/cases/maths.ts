import { check } from "./check"

let one = 1
const VALUES = [
  0,
  1,
  -1,
  0.5,
  -0.5,
  2.5,
  -2.5,
  0.49999999999999994,
  8,
  1000,
  1e-9,
  0.1,
  -7.25,
  3e9,
  Math.PI,
  Infinity,
  -Infinity,
  NaN,
  undefined,
]

/** The digits of many results, in a few lines. */
function sweep(name: string, f: (x: number, y: number) => number): void {
  for (let at = 0; at < VALUES.length; at += 5)
    check(name, () =>
      VALUES.slice(at, at + 5)
        .map((x, i) => f(x, VALUES[(at + i * 7 + 3) % VALUES.length]))
        .join(" "),
    )
  let seed = 1
  const next = () => ((seed = (seed * 75) % 65537) - 20000) / 2 ** (seed % 19)
  const bytes = Buffer.alloc(8)
  for (let round = 0; round < 4; round++) {
    check(name, () => {
      let hash = 0
      for (let i = 0; i < 25; i++) {
        const result = f(next(), next() / 50)
        bytes.setAt(0, "f64", Math.abs(result) > 1e-300 ? result : 0)
        hash = (Math.imul(hash, 31) + bytes.getAt(0, "i32")) ^ bytes.getAt(4, "i32")
      }
      return hash
    })
  }
}

sweep("abs", (x) => Math.abs(x))
sweep("floor", Math.floor)
sweep("ceil", Math.ceil)
sweep("round", (x) => Math.round(x))
sweep("trunc", Math.trunc)
sweep("sign", Math.sign)
sweep("clz32", (x) => Math.clz32(x | 0))
sweep("min", (x, y) => Math.min(x, y))
sweep("max", (x, y) => Math.max(x, y))
sweep("imul", Math.imul)
sweep("idiv", Math.idiv)
sweep("%", (x, y) => x % y)
sweep("sqrt", Math.sqrt)
sweep("cbrt", Math.cbrt)
sweep("hypot", Math.hypot)
sweep("pow", Math.pow)
sweep("exp", Math.exp)
sweep("log", Math.log)
sweep("log2", Math.log2)
sweep("log10", Math.log10)
sweep("sin", Math.sin)
sweep("cos", Math.cos)
sweep("tan", Math.tan)
sweep("asin", Math.asin)
sweep("acos", Math.acos)
sweep("atan", Math.atan)
sweep("atan2", Math.atan2)

// The last bit of these depends on how many digits the reduction keeps, most of all near a quarter turn.
const LARGE_ANGLES = [
  1647100, 1815289.9896623588, 2521011.0801794627, -4453079.5665628975, 12826802.36215646, 42631279.57692388,
  125521446.97425555, 719032834.6190556, 5451653343.396431, 236231215293.86902, 1e12,
]
for (const angle of LARGE_ANGLES)
  check("a large angle", () => [Math.sin(angle), Math.cos(angle), Math.tan(angle)].join(" "))
sweep("sin as noise", (x, y) => Math.sin(((x * 12.9898 + y * 78.233) * 1e5) % 1e12))

check("min and max of many", () => [
  Math.max(one, 2, 3),
  Math.min(3, 2, one),
  Math.max(),
  Math.min(one),
  Math.max(...[4, 9, 2], 5),
  Math.min(NaN, one, 0),
  Math.max(...Array.from({ length: 40 }, (_, i) => i)),
])
check("exact logarithms", () => [
  Math.log2(one * 8),
  Math.log2(2 ** (one * 29)),
  Math.log10(one * 1000),
  Math.log10(one * 1e15),
  Math.log10(one / 1000),
  Math.cbrt(one * -27),
  Math.hypot(3, 4, one * 12),
])
check("a negated zero", () => Math.atan2(-(one - 1), -one))
check("constants", () =>
  [Math.E, Math.LN2, Math.LN10, Math.LOG2E, Math.LOG10E, Math.SQRT2, Math.SQRT1_2].map((n) => n * one),
)
check("random", () => {
  const n = Math.random()
  return n >= 0 && n < 1
})
