import { UserError } from "../errors/user-error"
import {
  type Build,
  buildFile,
  type Catalogue,
  CATALOGUE_FILE,
  fromJson,
  type Source,
  VM_FILE,
} from "./delivery"

async function get(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache" }).catch(() => undefined)
  if (response?.ok) return response
  throw new UserError(
    `cannot load ${file}: ${response ? `error ${response.status}` : "the server does not answer"}`,
  )
}

let vm: WebAssembly.Module | undefined

export const downloads: Source = {
  catalogue: async () => fromJson<Catalogue>(await (await get(CATALOGUE_FILE)).text()),
  // Under `play`, this waits for the compiler.
  build: async (boardId) => fromJson<Build>(await (await get(buildFile(boardId))).text()),
  vm: async () => (vm ??= await WebAssembly.compile(await (await get(VM_FILE)).arrayBuffer())),
}
