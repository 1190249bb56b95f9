import { UserError } from "../errors/user-error"
import { type Build, buildFile, type Catalogue, CATALOGUE_FILE, fromJson, VM_FILE } from "./delivery"

async function get(file: string): Promise<Response> {
  const response = await fetch(file, { cache: "no-cache" }).catch(() => undefined)
  if (response?.ok) return response
  throw new UserError(
    `cannot load ${file}: ${response ? `error ${response.status}` : "the server does not answer"}`,
  )
}

export async function fetchCatalogue(): Promise<Catalogue> {
  return fromJson<Catalogue>(await (await get(CATALOGUE_FILE)).text())
}

/** Under `play`, this waits for the compiler. */
export async function fetchBuild(boardId: string): Promise<Build> {
  return fromJson<Build>(await (await get(buildFile(boardId))).text())
}

let vm: WebAssembly.Module | undefined

export async function fetchVm(): Promise<WebAssembly.Module> {
  return (vm ??= await WebAssembly.compile(await (await get(VM_FILE)).arrayBuffer()))
}
