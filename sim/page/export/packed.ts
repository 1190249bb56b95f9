// The VM and the program that an exported game carries, each compressed and in base 64.
import { fromBase64 } from "@exodus/bytes/base64.js"
import { type Build, fromJson, type Source } from "../delivery"
import { byId } from "../views/dom"

const BOARD_ID = "exported"

function unpack(id: string): Response {
  const bytes = fromBase64(byId<HTMLTemplateElement>(id).content.textContent!)
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")))
}

export const packed: Source = {
  catalogue: async () => ({ boards: [{ id: BOARD_ID, title: "" }], defaultBoard: BOARD_ID }),
  build: async () => fromJson<Build>(await unpack("packed-build").text()),
  vm: async () => WebAssembly.compile(await unpack("packed-vm").arrayBuffer()),
}
