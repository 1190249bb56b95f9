// The data that the page downloads, from `play` or a static site, or that an exported game carries.
import type { Program } from "../program/program"
import { UserError } from "../errors/user-error"

export const CATALOGUE_FILE = "console/boards.json"
export const VM_FILE = "console/vm.wasm"
export const buildFile = (boardId: string): string => `console/builds/${boardId}.json`
/** Sent by `play` when a file that the console is built from has changed. */
export const CHANGE_EVENT = "console:changed"

export interface Catalogue {
  boards: { id: string; title: string }[]
  defaultBoard: string
}

export interface Build {
  program: Program
  codeBytes: number
  codeLimit: number
}

/** Where the page gets them. */
export interface Source {
  catalogue(): Promise<Catalogue>
  build(boardId: string): Promise<Build>
  vm(): Promise<WebAssembly.Module>
}

/** Sent in place of a catalogue or a build that could not be made. */
export interface Failure {
  failure: string
}

export function toJson(content: Catalogue | Build | Failure): string {
  // A Buffer has turned itself into JSON by the time that a replacer is given it.
  return JSON.stringify(content, function (this: Record<string, unknown>, key, value) {
    const original = this[key]
    return original instanceof Uint8Array ? { bytes: [...original] } : value
  })
}

export function fromJson<Content extends Catalogue | Build>(text: string): Content {
  const content = JSON.parse(text, (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value))
  if (content.failure) throw new UserError(content.failure)
  return content
}
