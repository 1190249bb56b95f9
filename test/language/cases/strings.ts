import { check } from "./check"

let word = "añbca"
const INDEXES = [0, 2, -2, 5, 9, -9, 1.5, -0.5, Infinity, NaN, undefined]

check("length and index", () => [word.length, word[1], word[9], word.toString()])
check("charAt", () => INDEXES.map((index) => word.charAt(index)))
check("charCodeAt", () => INDEXES.map((index) => word.charCodeAt(index)))
check("at", () => INDEXES.map((index) => word.at(index)).join())
check("slice", () => INDEXES.map((index) => word.slice(index) + "|" + word.slice(1, index)).join())
check("substring", () =>
  INDEXES.map((index) => word.substring(index) + "|" + word.substring(3, index)).join(),
)
check("indexOf", () => INDEXES.map((index) => word.indexOf("a", index) + "" + word.indexOf("", index)).join())
check("lastIndexOf", () =>
  INDEXES.map((index) => word.lastIndexOf("a", index) + "" + word.lastIndexOf("", index)).join(),
)
check("includes, startsWith and endsWith", () =>
  INDEXES.map((index) =>
    [word.includes("ñ", index), word.startsWith("a", index), word.endsWith("ca", index)].map(Number).join(""),
  ),
)
check("concat and repeat", () => [word.concat("x", "y"), word.repeat(2.5), word.repeat(0)])
check("repeat of too few", () => word.repeat(-1))
check("padStart and padEnd", () => [
  word.padStart(8),
  word.padStart(8, "xy"),
  word.padEnd(6, "-"),
  word.padEnd(2),
  word.padStart(9, ""),
  String(7).padStart(3, "0"),
])
check("trim", () => [" \t a b\n ".trim(), " a ".trimStart(), " a ".trimEnd(), "  ".trim()])
check("split", () => [
  "a,b,,c".split(","),
  word.split(""),
  "".split(","),
  "".split(""),
  "a--b".split("--"),
  "a b c".split(" ", 2),
])
check("replace", () => [
  word.replace("a", "[$&$$$`$'$1]"),
  word.replace("z", "y"),
  word.replace("b", (found, at) => found + at),
  word.replace("", "-"),
])
check("replaceAll", () => [word.replaceAll("a", "aa"), word.replaceAll("", "."), "aaa".replaceAll("aa", "b")])
check("case", () => [word.toUpperCase(), "ÀB×♥".toLowerCase(), "plain".toUpperCase()])
check("fromCharCode", () => [
  String.fromCharCode(72, 233, 65536 + 105),
  String.fromCharCode(),
  String.fromCharCode(...[97.5]),
])
check("a string or an array", () =>
  [word, ["x", "a"]].map((either) => [
    either.indexOf("a"),
    either.slice(1),
    either.includes("x"),
    either.length,
  ]),
)

const TEXTS = ["12", " -7.9px", "0x1F", "", "abc", "1e3", ".5", "+3", "1e", "Infinity", "0b11", "1 2"]
check("parseInt", () =>
  [
    ...TEXTS.map((text) => parseInt(text)),
    parseInt("ff", 16),
    Number.parseInt("12", 2),
    parseInt("z", 37),
  ].join(),
)
check("parseFloat", () => [...TEXTS.map((text) => parseFloat(text)), Number.parseFloat("2.5.1")].join())
check("Number", () => [...TEXTS.map(Number), Number(true), Number(null), Number([5]), Number()].join())
check("String", () => [String(null), String(1.5), String([1, 2]), String(), String(true)])

const NUMBERS = [0, 1, -1.5, 2.5, 1.005, 0.04, 0.96, 999.995, -0.001, 1e21, 2 ** 53, NaN, Infinity]
check("toFixed", () => NUMBERS.map((n) => n.toFixed(2)).join())
check("toFixed of fewer", () =>
  NUMBERS.map((n) => n.toFixed() + " " + n.toFixed(1))
    .join()
    .slice(0, 120),
)
check("toString", () =>
  [255, -5, 0, 2 ** 40].map((n) => n.toString(16) + " " + n.toString(2).length + " " + (n / 8).toString()),
)
check("kinds of number", () =>
  NUMBERS.map((n) =>
    [Number.isInteger(n), Number.isSafeInteger(n), Number.isFinite(n), Number.isNaN(n), isNaN(n), isFinite(n)]
      .map(Number)
      .join(""),
  ).join(),
)
check("isNaN of nothing", () => [isNaN(undefined), Number.isNaN(undefined), isFinite(null)])
check("Number's constants", () => [
  Number.EPSILON,
  Number.MAX_SAFE_INTEGER,
  Number.MIN_SAFE_INTEGER,
  Number.MAX_VALUE,
  Number.POSITIVE_INFINITY,
  Number.NEGATIVE_INFINITY,
  Number.NaN,
])

check("wide integers in a template", () => {
  const wide = [2147483648, 4294967295, 9999999999, 1e10, 1e11, 1e12, 1e13, 99999999999999, -1e14]
  return wide.map((value) => `${value}`).join(" ")
})
