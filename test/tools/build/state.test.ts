import { describe, expect, test } from "vitest"
import { compileSources } from "../../../tools/build/pipeline"
import { resolveStates } from "../../../tools/build/verify/state"
import { MAIN, sourcesWith } from "../../language/support"

const FOLDER = "src/games/x"
const RUN = `let score = 0
export { score }
export let lives = 3
const TABLE = [1, 2]
let hidden = 1
const ship = { x: 0, spin: 0 }
export function step() { score += TABLE[hidden++] + lives-- + ship.x++ + ship.spin }`

/** Compiles a game of these files, and returns a function from its ABOUT to its state. */
async function gameOf(files) {
  const texts = Object.fromEntries(Object.entries(files).map(([file, text]) => [`${file}.ts`, text]))
  const uses = Object.keys(files).map((file, n) => `import { step as s${n} } from "./${file}"\ns${n}()`)
  const main = `import { random } from "pocket-arcade/rules"\n${uses.join("\n")}\nrandom(2)`
  const sources = sourcesWith({ "game.ts": "", ...texts, "main.ts": main })
  const { globals } = (await compileSources(sources, MAIN)).symbols
  return (about = {}) => {
    const roles = { x: { ruled: [], unruled: [] } }
    const state = resolveStates([{ name: "x", revision: 1, ...about }], globals, sources, roles).x
    const names = state.variables.map(({ name }) => name).join(" ")
    return { ...state, names, score: globals[state.reported.score]?.name }
  }
}

describe("a declared state", async () => {
  const stateOf = await gameOf({ "rules/run": RUN })

  test("is in its own order, exported or not, and leaves out scratch variables and tables", () => {
    expect(stateOf({ state: "ship score 7 lives", scratch: "hidden" })).toMatchObject({
      names: "randomState ship score 7 lives",
      score: "score",
    })
  })

  test("says which revision added each variable and field", () => {
    const { variables, fieldsSince } = stateOf({
      revision: 2,
      state: { 1: "ship score lives", 2: "hidden .spin" },
    })
    expect(variables.map(({ since }) => since)).toEqual([1, 1, 1, 1, 2])
    expect(fieldsSince).toEqual({ spin: 2 })
  })

  test.each([
    ["ship score lives", `${FOLDER}/rules/run.ts:5: hidden is not declared as state. Add it to state`],
    ["hidden score lives", `${FOLDER}/rules/run.ts:6: ship is not declared`],
    ["ship score lives hidden scor", "state lists scor, which is not a variable of the rules"],
    ["ship score lives hidden score", "score is listed twice"],
    ["ship score lives hidden .spun", "the field .spun, which the rules never use"],
    [{ 1: "ship score lives", 2: "hidden" }, "a list for revision 2, but the latest is 1"],
  ])("%j is refused with the cause", (state, message) => {
    expect(() => stateOf({ state })).toThrow(message)
  })

  test("cannot name two variables at once", async () => {
    const twice = await gameOf({
      "rules/a": RUN,
      "rules/b": "let hidden = 0\nexport function step() { hidden++ }",
    })
    expect(() => twice({ state: "ship score lives hidden" })).toThrow(
      /b\.ts:1: hidden is also .*a\.ts:5; rename one/,
    )
  })
})

describe("with no declaration", () => {
  const EVERY_VARIABLE = "randomState hidden lives score ship"

  test.each(["rules/run", "rules", "game"])(
    "the state is every variable by name, when they are in %s.ts",
    async (file) => {
      expect((await gameOf({ [file]: RUN }))()).toMatchObject({ names: EVERY_VARIABLE, score: "score" })
    },
  )
})
