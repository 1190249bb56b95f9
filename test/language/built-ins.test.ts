import ts from "typescript"
import { expect, test } from "vitest"
import { builtInAt, offeredBuiltIns } from "../../tools/build/check/built-ins"
import { runtimeFiles } from "../../tools/build/link/runtime"
import { Project } from "../../tools/build/read/project"
import { codeIn } from "../../tools/build/syntax/nodes"
import { CASE_FILES, compiled, faults, FOLDER, readCase, sourcesWith } from "./support"

const sources = sourcesWith(Object.fromEntries(CASE_FILES.map((file) => [file, readCase(file)])))
const project = new Project(sources, [...runtimeFiles(sources), ...CASE_FILES.map((file) => FOLDER + file)])
const covered = new Set(
  CASE_FILES.flatMap((file) => codeIn(project.tree(FOLDER + file))).map((node) => builtInAt(project, node)),
)

test("every built-in that the build accepts is in a case", () => {
  expect([...offeredBuiltIns(project)].filter((key) => !covered.has(key))).toEqual([])
})

test("every other member that the types offer is refused", async () => {
  const holders = {
    math: ["Math"],
    json: ["JSON"],
    console: ["console"],
    array: ["[1]", "Array"],
    string: ['"a"', "String"],
    number: ["(1)", "Number"],
    object: ["({})", "Object"],
    buffer: ["Buffer.alloc(1)", "Buffer"],
    error: ["new Error()"],
    function: ["(() => 1)"],
  }
  const probe = Object.values(holders)
    .flat()
    .map((value) => `;${value}`)
    .join("\n")
  const { checker, program } = new Project(sourcesWith({ "main.ts": probe }), [`${FOLDER}main.ts`])
  const values = program.getSourceFile(`${FOLDER}main.ts`).statements.filter(ts.isExpressionStatement)
  const uses = Object.entries(holders).flatMap(([owner, texts]) =>
    texts.flatMap((text) => {
      const type = checker.getTypeAtLocation(values.shift().expression)
      const names = checker.getAugmentedPropertiesOfType(type).map(({ name }) => name)
      const isTried = (name) =>
        !covered.has(`${owner}.${name}`) && !name.startsWith("__@") && name !== "prototype"
      return names.filter(isTried).map((name) => `;${text}.${name}`)
    }),
  )
  expect(uses.length).toBeGreaterThan(100)
  const refused = await faults(compiled({ "main.ts": uses.join("\n") }))
  expect(uses.filter((_, at) => !refused.includes(`main.ts:${at + 1}:`))).toEqual([])
})
