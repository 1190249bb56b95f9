import { expect, it } from "vitest"
import { extraModules } from "../../tools/build/game/extras"
import { Project } from "../../tools/build/read/project"
import { FOLDER, sourcesWith } from "../language/support"

it.each([
  [false, { "game.ts": "// café\nconst a = `Plain ← ♥\n`, b = (1).toString()" }],
  [true, { "game.ts": "const a = `${1} caf\\u00e9`" }],
  [true, { "game.ts": "const a = String.fromCharCode(233)" }],
  [true, { "game.ts": "const a = Buffer.from([195, 169]).toString()" }],
  [true, { "game.ts": 'import "./data/words"', "data/words.ts": 'export const A = "it’s"' }],
  [true, { "game.ts": "", "words.json": '["caf\\u00e9"]' }],
])("the table of accents is in the image (%s) for %j", (isIn, files) => {
  const project = new Project(sourcesWith(files), [`${FOLDER}game.ts`])
  expect(extraModules(project)).toEqual(isIn ? ["src/shell/accents.ts"] : [])
})
