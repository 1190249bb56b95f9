// `pocket-arcade export`: the handheld, the VM and one board's program in a single HTML file.
import { createHash } from "node:crypto"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { gzipSync } from "node:zlib"
import { build } from "esbuild"
import { htmlEscape } from "escape-goat"
import { UserError } from "../../sim/errors/user-error"
import { toJson } from "../../sim/page/delivery"
import type { GameInfo } from "../../sim/program/program"
import { loadBoard } from "../boards/load"
import { simulatorVm } from "../build/toolchain/simulator-vm"
import { readManifest } from "../manifest"
import { checkOutputs, type FileKind } from "../outputs"
import { PACKAGE_ROOT } from "../paths"
import { writeUserFile } from "../user-files"
import { pageBuild } from "./page-build"
import { includeParts } from "./parts"

export const MAX_EXPORT_BYTES = 2_000_000
const PAGE_FOLDER = join(PACKAGE_ROOT, "sim/page")
const BOARD_WITH_SOUND = join(PACKAGE_ROOT, "boards/pico-tft.json")
const EXPORTED: FileKind = {
  name: "a file that `export` wrote",
  signature: /<meta name="generator" content="pocket-arcade export"/,
}
/** Whose code the file carries beside ours, all under the same licence. */
const OTHER_COPYRIGHTS = `Copyright (c) Microsoft Corporation (DeviceScript)
Copyright (c) 2025 Colin McDonnell (Zod)
Copyright (c) 2024-2025 Exodus Movement (@exodus/bytes)`

export interface ExportOptions {
  out: string
  board?: string
  /** In place of all the manifest's. */
  game?: string
  title?: string
}

export async function exportGame(options: ExportOptions, report: (line: string) => void): Promise<void> {
  checkOutputs({ "--out": options.out }, {}, { "--out": EXPORTED })
  if (options.title?.trim() === "") throw new UserError("--title needs some text")
  const { defaultBoard, saveId } = readManifest()
  const board =
    options.board ?? (loadBoard(defaultBoard).buzzer === undefined ? BOARD_WITH_SOUND : defaultBoard)
  const built = await pageBuild(board, options.game === undefined ? undefined : [options.game])
  const { games, board: chosen } = built.program
  const title = options.title ?? games.map((game) => game.title).join(", ")

  const read = (file: string): Buffer => readFileSync(join(PAGE_FOLDER, file))
  const pack = (content: string | Uint8Array): string => gzipSync(content, { level: 9 }).toString("base64")
  const licence = readFileSync(join(PACKAGE_ROOT, "LICENSE"), "utf8")
  const fields: Record<string, string> = {
    TITLE: htmlEscape(title),
    ICON: read("icon.svg").toString("base64"),
    STORAGE_PREFIX: storagePrefix(games, saveId),
    STYLE: `<style>${await bundle("export/export.css")}</style>`,
    SCRIPT: `<script>${await bundle("export/main.ts")}</script>`,
    VM: pack(await simulatorVm()),
    BUILD: pack(toJson(built)),
    LICENCES: htmlEscape(
      `For the console, not the game:\n${licence.replace(/^Copyright.*/m, `$&\n${OTHER_COPYRIGHTS}`)}`,
    ),
  }
  // In one pass, so that a title which looks like a field stays as it is.
  const html = includeParts(read("export/index.html").toString()).replace(
    /%([A-Z_]+)%/g,
    (_, name) => fields[name],
  )
  const bytes = Buffer.byteLength(html)
  if (bytes > MAX_EXPORT_BYTES)
    throw new UserError(`the file would be ${bytes} bytes, and the limit is ${MAX_EXPORT_BYTES}`)
  writeUserFile(options.out, html)
  report(`Wrote ${options.out}, ${Math.ceil(bytes / 1000)} KB. Open it in a browser, or upload it.`)
  if (chosen.buzzer === undefined) report(`It is silent, because ${chosen.name} has no buzzer.`)
}

/**
 * Sets a game's saves apart from other exports', and stays the same when its code changes. Without a `saveId`,
 * only their titles tell two games with one name apart.
 */
export function storagePrefix(games: Pick<GameInfo, "name" | "title">[], saveId?: string): string {
  const identity = games.map(({ name, title }) => JSON.stringify([name, saveId ?? title])).sort()
  return `game-${createHash("sha256").update(identity.join()).digest("hex").slice(0, 16)}/`
}

/** esbuild escapes whatever would end the element that its output is put in. */
async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(PAGE_FOLDER, entry)],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    tsconfigRaw: "{}",
    logLevel: "error",
  })
  return outputFiles[0].text
}
