import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { expect, test } from "vitest"
import { importedArt } from "../../../src/pack/imported"
import settings from "../../../tools/testing/vitest.js"
import { userFolder } from "../../support/command-line"

test.each([
  ["hero.png", "hero.png"],
  ["hero.PNG", "hero.PNG"],
  ["hero.PNG", "hero.colour.PNG"],
])("a test imports %s, saved as %s, as art", async (imported, saved) => {
  const folder = userFolder()
  writeFileSync(
    join(folder, saved),
    PNG.sync.write({ width: 1, height: 1, data: Buffer.from("e2353cff", "hex") }),
  )
  const [{ resolveId, load }] = settings.plugins
  const code = await load.call({ addWatchFile() {} }, resolveId(`./${imported}`, join(folder, "art.ts")))
  const body = code.replace(/^import .*/, "").replace("export default", "return")
  expect(new Function("importedArt", body)(importedArt)).toBe("r")
})
