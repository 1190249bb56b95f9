// Writes programs of small functions that share no variables. The analysis then knows each value closely, so a check
// that it wrongly leaves out shows as a difference from Node.
import { seeded } from "../support/seeded"

const SMALL = ["0", "1", "2", "3", "7", "-1", "-4", "255"]
const ODD = [
  "0.5",
  "-2.5",
  "65536",
  "2147483647",
  "-2147483648",
  "4294967296",
  "1e10",
  "0.1",
  "NaN",
  "Infinity",
  "undefined",
]
const OPERATORS = ["+", "+", "-", "*", "*", "%", "&", "|", "^", "<<", ">>", ">>>"]
const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="]

const PRELUDE = `// @ts-nocheck
import { check } from "./check"
import { clamp, max } from "pocket-arcade/rules"`

export function randomProgram(seed: number, functionCount: number): string {
  const below = seeded(seed)
  const pick = (choices) => choices[below(choices.length)]
  const oneOf = (...choices) => pick(choices)()

  function makeFunction(index) {
    const oddness = pick([0, 0, 1, 3])
    const constant = () => `(${pick(below(8) < oddness ? ODD : SMALL)})`
    const variables = ["a", "b", "c"]
    let names = 0

    const place = () =>
      pick([
        ...variables,
        ...variables,
        "o.x",
        "o.y",
        "thing.size",
        "thing.twice",
        `list[${pick(variables)} & 1]`,
      ])
    const test = (depth) =>
      oneOf(
        () => value(depth),
        () => value(depth),
        () => `(${value(depth)} ${pick(COMPARISONS)} +${value(depth)})`,
        () => `!${value(depth)}`,
        () => `(${value(depth)} ${pick(["&&", "||"])} ${value(depth)})`,
      )
    function value(depth) {
      if (depth <= 0) return oneOf(place, place, constant)
      const inner = () => value(depth - 1 - below(2))
      const arithmetic = () => `(${inner()} ${pick(OPERATORS)} +${inner()})`
      return oneOf(
        arithmetic,
        arithmetic,
        arithmetic,
        // Adding 0 turns a negative zero, which the device lacks, into 0.
        () => `(${inner()} / (${inner()} + 0))`,
        () => `(${inner()} ${pick(["&&", "||", "??"])} ${inner()})`,
        () => `(${test(depth - 1)} ? ${inner()} : ${inner()})`,
        () => `(${pick(["-", "~", "+"])} ${inner()})`,
        () => `Math.${pick(["abs", "floor", "ceil", "round", "trunc", "sign"])}(${inner()})`,
        () =>
          `${pick(["Math.min", "Math.max", "Math.idiv", "Math.imul", "max", "helper"])}(${inner()}, ${inner()})`,
        () => `clamp(${inner()}, ${constant()}, ${constant()})`,
        () => `(${place()} ${pick(["=", "+=", "*=", "%=", "|=", "||=", "&&=", "??="])} ${inner()})`,
        () => pick([`(${place()}++)`, `(--${place()})`]),
        // To keep the result of arithmetic on an item that is not there would stop the program.
        () => `(list[${inner()}] ?? undefined)`,
        () => `(list[${inner()}] * ${inner()} ${pick(["<", "|", "||"])} ${inner()})`,
        () =>
          `things.${pick(["some", "every", "findIndex"])}((t) => t.meets(thing) ${pick(["&&", "||"])} ${inner()})`,
        () => `things.filter((t) => t.size > ${inner()}).length`,
        () => `things[${pick(variables)} & 1].grow(${inner()})`,
        () => `(${test(0)} ? o : undefined)?.x`,
        () => `\`\${${inner()}}\`.length`,
        () =>
          `(list.${pick(["map((v) => v * 2)[0]", "reduce((p, q) => p + q)", "filter((v) => v).length", "indexOf(a)", "at(b) === a"])})`,
      )
    }
    function statement(depth, label) {
      const name = `v${names++}`
      const body = (inner = label) => `{ ${block(depth - 1, inner)} }`
      const simple = [
        () => `${place()} ${pick(["=", "+=", "-=", "*="])} ${value(2)};`,
        () => `${place()} = ${value(2)};`,
        () => `seen.push(${test(1)} ? 1 : 0);`,
        () => `seen.push(${value(3)});`,
        () => `[${place()}, ${place()} = ${constant()}] = [${value(1)}, ${value(1)}];`,
        () => `({ x: ${place()} } = o);`,
        () => (label ? `if (${test(1)}) ${pick(["break", "continue"])} ${label};` : `${place()}++;`),
      ]
      if (depth <= 0) return oneOf(...simple)
      return oneOf(
        ...simple,
        () => `if (${test(2)}) ${body()} else ${body()}`,
        () =>
          `${name}: for (let i = 0; i < ${pick([2, 3, 12])}; i++) ${body(label && below(2) ? label : name)}`,
        () =>
          `for (const each of things) { each.size = ${value(1)}; seen.push(each.size); ${block(depth - 1, label)} }`,
        () =>
          `for (let i = 0; i < things.length; i++) { ${place()} = things[i].grow(i); ${block(depth - 1, label)} }`,
        () => `{ let turns = 0; do ${body()} while (++turns < 3 && ${test(1)}); }`,
        () =>
          `for (const item of [${constant()}, ${constant()}]) { later.push(() => item + ${place()}); ${block(0, label)} }`,
        () => `switch (${value(1)}) { case 0: ${body()} case 1: ${body()} break; default: ${body()} }`,
        () =>
          `try { if (${test(1)}) throw ${constant()} ?? 0; ${block(depth - 1, label)} } catch (error) { ${place()} = error } finally ${body("")}`,
      )
    }
    const block = (depth, label) =>
      Array.from({ length: 1 + below(3) }, () => statement(depth, label)).join(" ")

    return `class Thing${index} { #extra = ${constant()}; size = ${constant()}; get twice() { return this.size * 2 + this.#extra } set twice(n) { this.size = n }
  constructor(readonly reach) {} meets(other) { return this.reach + other.reach > this.size } grow(by) { this.size += by; return this.size } }
check("case ${index}", () => {
  let a = ${constant()}, b = ${constant()}, c = ${constant()}
  const o = { x: ${constant()}, y: ${constant()} }, list = [${constant()}, ${constant()}], thing = new Thing${index}(${constant()}), things = [new Thing${index}(2), new Thing${index}(${constant()})], seen = [], later = []
  const helper = (p, q = 1) => (c = p) - q;
  ${block(2, "")}
  ${block(1, "")}
  return [a, b, c, o.x, o.y, thing.size, ...list, ...seen.slice(-4), ...later.slice(0, 2).map((f) => f())].join().slice(0, 140)
})`
  }

  return [PRELUDE, ...Array.from({ length: functionCount }, (_, index) => makeFunction(index))].join("\n")
}
