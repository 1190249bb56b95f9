// Reads Tiled's files, which name one another by relative paths.
import { posix } from "node:path"
import type { z } from "zod"
import { decodeText } from "../../../../sim/text/decode"
import type { Properties } from "../../../../src/pack/decoded"
import type { ArtFile } from "../png-art"
import { checked, type SavedProperties } from "./schema"
import { xmlAsJson } from "./xml"

/** Takes a path with forward slashes, as the map's own name is, and throws if the build has no such file. */
export type ReadFile = (path: string) => ArtFile

const JSON_FILE = /\.(tmj|tsj|tj|json)$/i

export function parsed<T>({ name, bytes }: ArtFile, schema: z.ZodType<T>, kind: string): T {
  const text = decodeText(bytes)
  return checked(schema, kind, JSON_FILE.test(name) ? JSON.parse(text) : xmlAsJson(text))
}

/** The path of a file that `owner` names. */
export function pathFrom(owner: string, named: string): string {
  return /^(\/|\w+:)/.test(named) ? named : posix.join(posix.dirname(owner), named)
}

/** Puts a file's name before the message of any error in reading it. */
export function within<T>(name: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw new Error(`${name}: ${(error as Error).message}`)
  }
}

/** Tiled puts any alpha first, and in one place leaves out the `#`. */
export const hexColour = (saved: string): string => `#${saved.slice(-6)}`

function valueOf({ type, value }: { type?: string; value?: unknown }): Properties[string] {
  if (type === "list") throw new Error("a property that is a list is not supported")
  return (type === "color" && value ? hexColour(String(value)) : (value ?? "")) as Properties[string]
}

export function propertiesOf(saved: SavedProperties): Properties {
  return Object.fromEntries(saved.map((property) => [property.name, valueOf(property)]))
}
