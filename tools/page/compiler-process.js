// The other end of compiler.ts. It is JavaScript because it starts the TypeScript loader.
import { register } from "tsx/esm/api"

register({ tsconfig: false })
const loading = Promise.all([import("./page-build.ts"), import("../../sim/page/delivery.ts")])

process.on("disconnect", () => process.exit())
process.on("message", async (board) => {
  const [{ pageBuild }, { toJson }] = await loading
  process.send(toJson(await pageBuild(board).catch((error) => ({ failure: error.message }))))
})
