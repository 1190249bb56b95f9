import { check } from "./check"

// Variables, so that the build cannot work the results out.
let zero = 0,
  one = 1,
  half = 0.5,
  largest = 2147483647,
  smallest = -2147483648,
  nothing: number

check("truth of a fraction", () => [half ? 1 : 0, !half, !!half, half || 9, half && 9, Boolean(half)])
check("truth of wide integers", () => [
  !(largest + one),
  !(one * 65536 * 65536),
  !(-one >>> 0),
  !(smallest - 1),
  !-smallest,
])
check("truth after counting past the end", () => {
  let n = largest
  n++
  return n ? "yes" : "no"
})
check("truth after doubling", () => {
  let n = 1,
    turns = 0
  while (n && turns < 40) {
    n += n
    turns++
  }
  return turns
})
check("truth of the rest", () =>
  [NaN, zero / zero, one / zero, nothing, null, "", "0", [], {}, 0.25].map((value) => (value ? 1 : 0)),
)
check("truth in loops", () => {
  let n = 0
  for (let x = 2; x; x -= half) n++
  let y = 1.5
  while (y) {
    y -= half
    n++
  }
  do n++
  while ((y += half) && y < 1)
  return n
})
check("truth of a field", () => {
  const ship = { speed: 0 }
  ship.speed += half
  return ship.speed && "moving"
})
check("truth from callbacks", () => [
  [0.5, 0, 2].filter((x) => x),
  [0, 0.5].some((x) => x),
  [0.5].every((x) => x),
  [0, 0.25].find((x) => x),
  [0, 1.5].filter(Boolean),
])
check("remainder", () => [
  (one * 5.5) % 2,
  (-one * 5.5) % 2,
  7 % (one * 2.5),
  -7 % (one * 2),
  (one * 7) % -2,
  0.3 % (one / 10),
])
check("remainder of wide values", () => [
  (-one >>> 0) % 10,
  (largest * largest) % 1000003,
  5 % (largest + 9),
  (one * 1e300) % 7,
  smallest % -one,
])
check("remainder of zero and the like", () => [
  5 % zero,
  nothing % 2,
  5 % nothing,
  (one / zero) % 2,
  5 % (one / zero),
  [1][one] % 2,
])
check("a congruential generator", () => {
  let seed = 42
  for (let i = 0; i < 9; i++) seed = (seed * 1103515245 + 12345) % 2147483648
  return seed
})
check("%=", () => {
  let x = 7.5
  x %= 2
  const o = { n: 9 }
  o.n %= 2.5
  return [x, o.n]
})
check("bits of an infinity", () => [
  (one / zero) | 0,
  ~~(-one / zero),
  (one / zero) >> 1,
  5 & (one / zero),
  Math.imul(one / zero, 3),
])
check("bits of wide values", () => [
  (largest + 2) | 0,
  (one * 1e20) | 0,
  -half | 0,
  one << 31,
  -one >>> 28,
  ~half,
  one << (one * 33),
  largest ^ smallest,
])
check("powers", () => {
  let x = 3
  x **= 2
  return [x, (one + 1) ** 10, 2 ** -one, (-one * 8) ** (1 / 3), half ** half, 10 ** (one * 15)]
})
check("division", () => [one / 3, one / zero, -one / zero, zero / zero, one / -zero, smallest / -one])
check("idiv", () => [
  Math.idiv(7, one * 2),
  Math.idiv(-7, one * 2),
  Math.idiv(one, zero),
  Math.idiv(smallest, -one),
  Math.idiv(largest * 4, 8),
  Math.idiv(5, half),
  Math.idiv(one / zero, 2),
  Math.idiv(half, zero),
])

let total = 0
function bonus(): number {
  total += 100
  return 1
}
check("x += f()", () => {
  total += bonus()
  return total
})
check("o.x += f()", () => {
  const o = { x: 1 }
  const f = () => (o.x = 50)
  o.x += f()
  return o.x
})
check("a[i] += i++", () => {
  const a = [1, 2, 3]
  let i = 0
  a[i] += ++i
  a[i++] *= 10
  return [a, i]
})
check("the object is read once", () => {
  let a = { n: 1 }
  const first = a
  a.n += ((a = { n: 7 }), 2)
  return [first.n, a.n]
})
check("order of operands", () => {
  let x = 1
  const f = () => (x *= 10)
  return [x + f(), x, f() > x, x++ + x, [x, f(), x]]
})
check("++ and --", () => {
  const o = { n: 1 },
    a = [half]
  return [o.n++, ++o.n, a[0]--, --a[0], a[0]]
})
check("++ on a byte", () => {
  const b = Buffer.alloc(2)
  b[1] = 255
  return [--b[0], ++b[1], b[0], b[1]]
})
check("logical assignment", () => {
  let a = 0,
    b = half,
    c: number
  const o = { n: 0.25 }
  a ||= 2
  b &&= 3
  c ??= 4
  o.n ||= 9
  return [a, b, c, o.n]
})
check("??", () => [nothing ?? 1, zero ?? 1, (null as string) ?? "x", half ?? 1])
check("void and comma", () => {
  let n = 0
  const v = void n++
  return [v, (n++, n), typeof void 0]
})
check("values that are thrown away", () => {
  const a = [{ n: 1 }]
  a[zero || zero].n
  half && a.pop()
  zero ? a.pop() : a.push({ n: 2 })
  nothing ?? a.push({ n: 3 })
  return a
})
check("a read that is thrown away still throws", () => {
  ;(nothing as unknown as { x: number }).x
})
check("typeof", () => [1, half, "", true, nothing, null, [], {}, bonus].map((value) => typeof value).join())
check("== null", () => [nothing == null, null == undefined, zero == null, zero != null])
check("assertions", () => {
  const n: number | undefined = one
  return [n! + 1, { a: 1 } satisfies object, <number>n, n as unknown]
})

let letter = "a"
check("strings in order", () => [
  letter < "b",
  letter > "B",
  letter <= "a",
  letter >= "aa",
  "10" < letter,
  "é" > letter,
  letter[1] < "z",
])
check("+ of strings", () => [
  letter + 1,
  1 + 2 + letter,
  letter + half,
  letter + null + nothing + true,
  letter + [1, [2, 3]],
  letter + {},
  letter + one / 3,
])
check("+ of anything", () => {
  const items = [1, "2", half, null, true, [3]] as number[]
  return items.map((item) => item + items[2])
})
check("unary +", () =>
  ["12", " 1.5 ", "", "12px", "0x1f", "1e3", "-", ".5", "Infinity", "inf"].map((text) => +text),
)
check("valueOf", () => {
  const a = { valueOf: () => 2 },
    b = { valueOf: () => 3 }
  return [a < b, +a, "" + b, `${b}`]
})

interface Link {
  next?: Link
  n: number
  f?(by: number): number
  list?: number[]
}
let none: Link,
  some: Link = {
    n: 1,
    next: { n: 2 },
    list: [4, 5],
    f(by) {
      return this.n + by
    },
  }
check("?.", () => [
  none?.next.next.n,
  some?.next.n,
  some.next.next?.next.n,
  none?.["n"],
  none?.f(1),
  some.f?.(2),
  some.next.f?.(2),
])
check("?. skips its arguments", () => {
  let n = 0
  none?.f(n++)
  none?.list[n++]
  some.next.f?.(n++)
  return n
})
check("?. with methods", () => [
  some.list?.map((x) => x * 2),
  some.next.list?.map((x) => x),
  some?.list?.[some?.n],
  none?.list.length ?? 7,
])
check("?. in parentheses", () => (none?.next).n)
check("in", () => [
  "n" in some,
  "x" in some,
  "u" in { u: nothing },
  1 in [5, 6],
  2 in [5, 6],
  "length" in [],
  0 in [, 1],
  1 in { 1: 2 },
])
check("delete", () => {
  const o: Record<string, number> = { a: 1, b: 2, 3: 4 }
  return [delete o.a, delete o.missing, delete o[one * 3], delete none?.next, o]
})
check("delete from an array", () => {
  const a = [1, 2, 3]
  delete a[one]
  let n = 0
  a.forEach(() => n++)
  return [a.length, a[1], n, 1 in a]
})
check("instanceof", () => [
  [] instanceof Array,
  {} instanceof Object,
  (one as unknown) instanceof Object,
  Buffer.alloc(1) instanceof Buffer,
  new RangeError("x") instanceof Error,
  new SyntaxError("x") instanceof Error,
])

check("a fractional index", () => [
  [1, 2][half],
  "ab"[half],
  Buffer.alloc(2)[half],
  [1, 2][-half],
  [1, 2][one * 4294967296],
  [1, 2][half + half],
])
check("an index as a string", () => {
  const a = [5, 6],
    key = "1" as unknown as number
  a[key] = 7
  return [a[key], a, "ab"[key]]
})
check("keys that are numbers", () => {
  const o: Record<number, string> = { 12345678: "a", [one / 3]: "b" }
  o[half] = "c"
  o[largest * 3] = "d"
  return [o[12345678], o[12345679], Object.keys(o).length, o[1 / 3], o[0.3333333]]
})
check("assigning length", () => {
  const a = [1, 2, 3]
  a.length = 0
  a.push(9)
  const b = [1, 2, 3]
  b.length--
  b.length += 2
  return [a, a.length, b.length, b[2], (b.length = 1), b]
})
check("a bad length", () => ([1].length = half))
check("a field called length", () => {
  const things = [{ length: 1 }, [1, 2]]
  for (const thing of things) thing.length = 0
  return things
})

check("NaN stays NaN", () => {
  const odd = [0, 2, -0.5, Infinity, -Infinity, NaN]
  for (const a of odd) for (const b of odd) console.log(a + b, a - b, a * b, a / b)
  let count = odd[5]
  count++
  return [count, odd[0] / Math.hypot(odd[0], 0) || 0]
})
