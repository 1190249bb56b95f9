// Writes programs that mix every construct the optimiser rewrites, with side effects wherever order could go wrong.

const PRELUDE = `// @ts-nocheck
import { sleep } from "@devicescript/core"
let g0, g1, g2, list, spare, box
let trail = 0
const table = [3, 1, 4, 1]
const bytes = Buffer.alloc(4)
class Box {
  constructor(x) { this.x = x; this.y = 2; this.inner = null }
  bump(by) { g1 = by; return this.x++ }
}
function note(value) {
  const text = typeof value + value
  for (let i = 0; i < text.length; i++) trail = (Math.imul(trail, 31) + text.charCodeAt(i)) | 0
  return value
}
function meddle(value) {
  g0 = note(g0) + 1
  table[g0 & 3] = g0
  box.y = g0
  const old = list
  list = spare
  spare = old
  return value
}
async function check(name, run, a, b) {
  g0 = 1; g1 = 0; g2 = -2; list = [1, 2, 0, 4]; spare = [0, 7, 8, 9]; box = new Box(5); trail = 0
  let result
  try { result = run(a, b) } catch (error) { result = "threw" }
  for (const value of [g0, g1, g2, box.x, box.y, bytes, ...list, ...spare, ...table]) note(value)
  console.log(name, result, trail)
  await sleep(1)
}
`
const ARGUMENTS = ["0, 1", "3, 3", "-7, 200", "undefined, 0.5"]
const CONSTANTS = [
  "0",
  "0",
  "1",
  "2",
  "3",
  "-1",
  "120",
  "255",
  "70000",
  "2147483647",
  "1.5",
  "true",
  "false",
  "undefined",
  "null",
]
// The `+` keeps TypeScript from reading `<< (` or `> (` as part of a type.
const OPERATORS = ["+", "-", "*", "%", "&", "|", "^", "<< +", ">>", ">>>", "/"]
const COMPARISONS = ["<", "<=", "> +", ">=", "===", "!=="]

interface Scope {
  variables: string[]
  /** Loop counters, which are read but never assigned. */
  counters: string[]
  inLoop: boolean
  /** Whether it may hold what keeps the optimiser from touching its slots: `try` and closures. */
  guarded: boolean
}

export function randomProgram(seed: number, functionCount: number): string {
  let state = seed
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * limit)
  }
  const pick = <T>(choices: T[]) => choices[below(choices.length)]
  const oneOf = (...choices: (() => string)[]) => pick(choices)()
  const declarations: string[] = []
  const helpers: string[] = []
  let names = 0

  function place(scope: Scope, depth: number): string {
    const index = () => `${expression(scope, depth - 1)} & 3`
    const local = () => pick(scope.variables)
    return oneOf(
      local,
      local,
      local,
      () => pick(["g0", "g1", "g2"]),
      () => pick(["box.x", "box.y"]),
      () => `${pick(["list", "table", "bytes"])}[${index()}]`,
    )
  }

  function condition(scope: Scope, depth: number): string {
    const value = () => expression(scope, depth - 1)
    const inner = () => condition(scope, depth - 1)
    const comparison = () => `(${value()} ${pick(COMPARISONS)} ${value()})`
    if (depth <= 0) return oneOf(value, comparison)
    return oneOf(
      value,
      comparison,
      () => `!${inner()}`,
      () => `(${inner()} && ${inner()})`,
      () => `(${inner()} || ${inner()})`,
      () => `((${value()} & 1) ${pick(["===", "!=="])} 0)`,
    )
  }

  function expression(scope: Scope, depth: number): string {
    const variable = () => pick([...scope.variables, ...scope.counters])
    if (depth <= 0)
      return oneOf(
        variable,
        variable,
        () => `(${pick(CONSTANTS)})`,
        () => pick(["g0", "g1", "box.y"]),
      )
    const value = () => expression(scope, depth - 1 - below(2))
    const arithmetic = () => `(${value()} ${pick(OPERATORS)} ${value()})`
    return oneOf(
      arithmetic,
      arithmetic,
      () => place(scope, depth),
      () => condition(scope, depth - 1),
      () => `(${value()} ${pick(["&&", "||", "??"])} ${value()})`,
      () => `(${condition(scope, depth - 1)} ? ${value()} : ${value()})`,
      () => `(${place(scope, depth)}${pick(["++", "--"])})`,
      () => `(${place(scope, depth)} ${pick(["=", "+=", "|="])} ${value()})`,
      () => `${pick(["note", "meddle", "box.bump", "Math.abs", "-", "~"])}(${value()})`,
      () => `Math.${pick(["min", "max", "idiv"])}(${value()}, ${value()})`,
      () => `${helper(depth)}(${Array.from({ length: below(4) }, value).join(", ")})`,
      () =>
        below(12) ? pick(["box?.x", "box.inner?.x", "box?.bump(1)", `("" + bytes).length`]) : "box.inner.x",
    )
  }

  function helper(depth: number): string {
    if (helpers.length > 0 && (depth < 2 || below(3) === 0)) return pick(helpers.slice(-3))
    if (depth < 2) return "note"
    const name = `helper${names++}`
    const scope = { variables: ["a", "b"], counters: [], inLoop: false, guarded: false }
    declarations.push(
      `function ${name}(a, b) {\n${block(scope, 0, below(3), 1)}\nreturn ${expression(scope, 1)} }`,
    )
    helpers.push(name)
    return name
  }

  function statement(scope: Scope, depth: number, valueDepth: number): string {
    const value = () => expression(scope, valueDepth)
    const test = () => condition(scope, valueDepth)
    const name = `v${names++}`
    const declare = (initialiser: string) => (scope.variables.push(name), `let ${name}${initialiser};`)
    const simple = [
      () => declare(` = ${value()}`),
      () => declare(below(4) ? ` = ${place(scope, 1)}` : ""),
      () => `${place(scope, 2)} ${pick(["=", "=", "+=", "-="])} ${value()};`,
      () => `${place(scope, 2)}++;`,
      () => `note(${value()});`,
      () =>
        `if (${test()}) ${pick(scope.inLoop ? ["break", "continue"] : ["return", `return ${pick(scope.variables)}`])};`,
    ]
    if (depth <= 0) return oneOf(...simple)
    const body = (changes = {}) =>
      `{\n${block({ ...scope, ...changes }, depth - 1, 1 + below(3), valueDepth)}\n}`
    const loopBody = () => body({ inLoop: true, counters: [...scope.counters, name] })
    const compound = [
      () => `if (${test()}) ${body()}`,
      () => `if (${test()}) ${body()} else ${body()}`,
      () =>
        `for (let ${name} = ${below(2)}; ${name} ${pick(["<", "<="])} ${pick(["0", "3", "(g1 & 3)", "table.length"])}; ${name}++) ${loopBody()}`,
      () => `for (let ${name} = 2; ${name} >= 0; ${name}--) ${loopBody()}`,
      () => `let ${name} = 3; while (${name}-- && ${test()}) ${loopBody()}`,
      () => `for (const ${name} of list) ${loopBody()}`,
      () =>
        `switch (${value()} & 3) { case 0: ${body()} break; case 1: case 2: ${body()} break; default: ${body()} }`,
    ]
    const guarded = [
      () => `try { ${body()} if (${test()}) throw new Error("x") } catch (error) ${body()}`,
      () => `try ${body()} finally { note(${value()}) }`,
      () =>
        `spare.forEach(${name} => ${body({ inLoop: false, counters: [name], ...(scope.inLoop && { variables: ["a", "b"] }) })});`,
    ]
    return oneOf(...simple, ...compound, ...(scope.guarded ? guarded : []))
  }

  function block(outer: Scope, depth: number, length: number, valueDepth: number): string {
    const scope = { ...outer, variables: [...outer.variables] }
    const statements = Array.from({ length }, () => statement(scope, depth, valueDepth))
    return [
      ...statements,
      ...scope.variables
        .slice(outer.variables.length)
        .filter(() => below(3))
        .map((name) => `note(${name});`),
    ].join("\n")
  }

  const checks = Array.from({ length: functionCount }, (_, i) => {
    helpers.length = 0
    const scope = { variables: ["a", "b"], counters: [], inLoop: false, guarded: i % 4 === 0 }
    declarations.push(
      `function case${i}(a, b) {\n${block(scope, 2, 2 + below(4), 1 + below(3))}\nreturn ${expression(scope, 2)} }`,
    )
    return ARGUMENTS.map((args) => `await check("case${i}", case${i}, ${args})`).join("\n")
  })
  return [PRELUDE, ...declarations, ...checks, `console.log("done")`].join("\n")
}
