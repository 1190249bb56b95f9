// worst-stretches.json, beside devs.json: where `bench --search` found each mode's worst ten seconds.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { z } from "zod"
import { JsonFile, type JsonFormat } from "../json-file"
import { projectFolder, projectRoots } from "../manifest"
import { writeUserFile } from "../user-files"
import { MAX_RUN_TICKS, type Stretch } from "./worst-stretch"

const FILE = "worst-stretches.json"
const CURE = "Delete the file, and run bench --search"
const FORMAT: JsonFormat = { kind: "record of worst stretches", whenEmpty: CURE, tidy: (text) => text }

const ticks = z.int().min(0).max(MAX_RUN_TICKS)
const schema = z.record(z.string(), z.strictObject({ startTick: ticks, runTicks: ticks, hash: z.string() }))

/** By board, game and mode, as in `pico-tft conveyor easy`. */
export type Stretches = Record<string, Stretch>

function readIn(folder: string): Stretches {
  if (!existsSync(join(folder, FILE))) return {}
  const file = new JsonFile(join(folder, FILE), FORMAT)
  const { data, error } = schema.safeParse(file.content)
  if (data) return data
  throw file.error(
    error.issues.map(({ path, message }) => ({ path: path.map(String), cause: message, fix: CURE })),
  )
}

/** Ours, for the stock games, and then the project's own. */
export const readStretches = (): Stretches => Object.assign({}, ...projectRoots().map(readIn))

/** Adds to the project's file. Outside a project nothing is kept. */
export function recordStretches(found: Stretches): void {
  const folder = projectFolder()
  if (!folder || Object.keys(found).length === 0) return
  const entries = Object.entries({ ...readIn(folder), ...found }).sort(([a], [b]) => (a < b ? -1 : 1))
  const lines = entries.map(
    ([key, { startTick, runTicks, hash }]) =>
      `  ${JSON.stringify(key)}: { "startTick": ${startTick}, "runTicks": ${runTicks}, "hash": "${hash}" }`,
  )
  writeUserFile(join(folder, FILE), `{\n${lines.join(",\n")}\n}\n`)
}
