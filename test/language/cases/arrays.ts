import { check } from "./check"

let one = 1
const make = () => [3, 1, 4, 1, 5]
const INDEXES = [0, 2, -2, 9, -9, 1.5, -0.5, Infinity, -Infinity, NaN, undefined]

check("at", () => INDEXES.map((index) => make().at(index)))
check("slice from", () => INDEXES.map((index) => make().slice(index).join("")))
check("slice to", () => INDEXES.map((index) => make().slice(1, index).join("")))
check("indexOf", () => INDEXES.map((index) => make().indexOf(1, index)))
check("lastIndexOf", () => [
  make().lastIndexOf(1),
  ...INDEXES.slice(0, -1).map((index) => make().lastIndexOf(1, index)),
])
check("includes", () => [
  ...INDEXES.map((index) => +make().includes(3, index)),
  [NaN].includes(NaN),
  [NaN].indexOf(NaN),
])
check("fill", () => INDEXES.map((index) => make().fill(0, index, 4).join("")))
check("splice from", () =>
  INDEXES.map((index) => {
    const a = make()
    return a.splice(index).length + a.join("")
  }),
)
check("splice a count", () =>
  INDEXES.map((count) => {
    const a = make()
    return a.splice(1, count).length + a.join("")
  }),
)
check("splice in", () => {
  const a = make()
  return [a.splice(-2, 1, 7, 8), a.splice(0, 0, ...[9]), a]
})
check("push, pop, shift and unshift", () => {
  const a = [1]
  return [
    a.push(2, 3),
    a.unshift(-1, 0),
    a.pop(),
    a.shift(),
    [].pop(),
    [].shift(),
    a.push(...make(), ...make(), ...make(), ...make()),
    a.push(1, 2, 3, 4, 5, 6, 7, 8, 9),
  ]
})
check("concat", () => [[1].concat([2, 3], 4, []), [[1]].concat([[2]])])
check("reverse", () => {
  const a = make()
  return [a.toReversed(), a.reverse() === a, a, [].reverse()]
})
check("with", () => [make().with(-1, 0), make().with(0, 0)])
check("with, out of range", () => make().with(5, 0))
check("join", () => [
  [1, null, undefined, "a", [2, [3]], one / 3].join("-"),
  [].join(),
  make().toString(),
  [true].join(undefined),
])
check("flat", () => [
  [1, [2, [3, [4]]]].flat(),
  [1, [2, [3, [4]]]].flat(Infinity),
  [1, 2].flatMap((n) => (n > 1 ? [n, n] : n)),
])
check("keys, values and entries", () => [
  [...make().keys()],
  [...make().values()],
  Array.from(["a"].entries()),
])
check("from and of", () => [
  Array.from("ab"),
  Array.from({ length: 3 }, (_, i) => i * 2),
  Array.from([1, 2], (n) => n / 2),
  Array.from({ length: 2 }),
  Array.of(7),
  Array.isArray([]),
  Array.isArray("a"),
])
check("new Array", () => [
  new Array(3).length,
  new Array(1, 2),
  Array(2).fill("x"),
  new Array("3"),
  new Array(2).fill(0).map((_, i) => i),
])

check("callbacks get the index and the array", () => {
  const seen = []
  ;[7].forEach((...args) => seen.push(args))
  ;[8].map((...args) => seen.push(args))
  ;[9].reduce((...args) => seen.push(args), 0)
  return JSON.stringify(seen)
})
check("forEach while removing", () => {
  const a = [1, 2, 3, 4],
    seen = []
  a.forEach((n, i) => {
    seen.push(n)
    if (n % 2 === 0) a.splice(i, 1)
  })
  return [seen, a]
})
check("forEach while adding", () => {
  const a = [1, 2]
  a.forEach((n) => a.push(n))
  return a
})
check("filter keeps the item that it tested", () => {
  const a = [1, 2]
  return a.filter((_, i) => (a[i] = 9))
})
check("some and every while emptying", () => {
  const a = [1, 2],
    b = [1, 2]
  return [a.some((n) => !n || !a.pop()), b.every((n) => b.pop() && n)]
})
check("find", () => [
  make().find((n) => n > 3),
  make().findLast((n) => n < 4),
  make().findIndex((n) => n > 9),
  make().findLastIndex((n) => n === 1),
  make().find((n) => !n),
])
check("reduce", () => [
  make().reduce((a, b) => a + b),
  make().reduce((a, b) => a + b, ""),
  make().reduce((a) => a, undefined),
  ["a", "b"].reduceRight((a, b) => a + b),
  ["a", "b"].reduceRight((a, b) => a + b, "c"),
])
check("reduce of nothing", () => [].reduce((a, b) => a + b))

check("holes are skipped", () => {
  let n = 0
  new Array(3).forEach(() => n++)
  const a = [1, , 3]
  const b = []
  b[2] = 5
  return [
    n,
    a.filter(() => true),
    b.map((x) => x * 2)[0],
    b.reduce((x) => x),
    Object.keys(a),
    a.indexOf(undefined),
    a.includes(undefined),
  ]
})
check("spreading fills holes", () => [
  [...new Array(3)].map((_, i) => i),
  Array.from(new Array(2)).map((_, i) => i),
  Array.from({ length: 2 }).map((_, i) => i),
])
check("undefined is not a hole", () => {
  const slots = new Array<number>(3).fill(undefined)
  slots[1] = 4
  const table = [1]
  return [slots.map((x) => x ?? 0), [0, 5].map((i) => table[i]).map((x) => x ?? 9)]
})

check("sort by default", () => [
  [10, 9, 1, 2.5].sort(),
  ["b", "a", "B", "ab"].sort(),
  [3, undefined, 1].sort(),
  make().toSorted(),
])
check("sort with a comparison", () => [
  make().sort((a, b) => b - a),
  [0.5, 0.25, 0.75].toSorted((a, b) => a - b),
  [5, 4, 3].sort((a, b) => a - b),
])
check("sort is stable", () =>
  make()
    .map((n, i) => ({ n, i }))
    .sort((a, b) => a.n - b.n)
    .map(({ i }) => i),
)
check("sort compares as Node does", () => {
  let n = 0
  return Array.from({ length: 20 }, (_, i) => i)
    .sort(() => (++n % 3) - 1)
    .join("")
})
check("sorting 1,000 numbers", () => {
  let seed = 1
  const a = Array.from({ length: 1000 }, () => (seed = (seed * 75) % 65537))
  a.sort((x, y) => x - y)
  return [a[0], a[499], a[999], a.every((n, i) => !i || a[i - 1] <= n)]
})

check("Object.keys, values and entries", () => {
  const o = { b: 1, 10: 2, a: 3, 2: 4 }
  return [
    Object.keys(o),
    Object.values(o),
    Object.entries({ x: 0.5 }),
    Object.keys("ab"),
    Object.values([7]),
    [o].map(Object.keys)[0].length,
  ]
})
check("Object.assign", () => {
  const o = { a: 1 }
  return [Object.assign(o, { b: 2 }, null, { a: 3 }) === o, o, Object.assign([1, 2], [9])]
})
check("the rest of Object", () => [
  Object.fromEntries([
    ["a", 1],
    [2, 0.5],
  ]),
  Object.freeze({ a: 1 }),
  Object.hasOwn({ a: undefined }, "a"),
  { a: 1 }.hasOwnProperty("b"),
  { a: 1 }.toString(),
])
check("JSON.stringify", () =>
  JSON.stringify({
    a: [1, one / 3, NaN, undefined, () => 1],
    b: undefined,
    1: 'q"\n',
    c: { toJSON: () => 5 },
    d: {},
    e: Buffer.from([1]),
  }),
)
check("JSON.stringify with an indent", () =>
  [JSON.stringify([1, { a: [] }], null, 2), JSON.stringify(undefined), JSON.stringify("é")].join("|"),
)
check("JSON.stringify of a cycle", () => {
  const a: unknown[] = []
  a.push(a)
  return JSON.stringify(a)
})
check("JSON.parse", () => {
  const data = JSON.parse('{"list": [3, 0.5, "x"], "n": 0.25}')
  return [
    data.list.map((x: unknown) => typeof x),
    data.n ? "true" : "false",
    data.list[2].toUpperCase(),
    data.list.indexOf(0.5),
  ]
})
check("JSON.parse of escapes", () => JSON.parse('["é", "\\u00e9\\n", -1e3]'))
check("JSON.parse of nonsense", () => JSON.parse("{"))

check("Buffers", () => {
  const b = Buffer.alloc(6)
  b[0] = 257
  b[1] = -1.5
  b[2] = one / 0
  b.setAt(3, "u16", 513)
  return [b, b.length, b[6], b.getAt(3, "u16"), b.indexOf(2), b.toString("hex")]
})
check("more Buffers", () => {
  const b = Buffer.from("abcd")
  b.blitAt(1, hex`7879`, 0, 2)
  b.fillAt(3, 1, 33)
  return [b.toString(), `${b}`, Buffer.from(b) === b, Buffer.from([1, 256])]
})
