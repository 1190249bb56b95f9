import { execFile } from "node:child_process"
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs"
import { createRequire } from "node:module"
import { tmpdir } from "node:os"
import { join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import { onTestFinished } from "vitest"

// Not bin/pocket-arcade.js, which may reinstall node_modules under the running tests.
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href
export const COMMAND_LINE = ["--import", TSX, resolve("tools/cli/main.ts")]

export function pocketArcade(cwd: string, ...args: string[]) {
  return new Promise<{ status: number; stdout: string; stderr: string }>((done) => {
    execFile(process.execPath, [...COMMAND_LINE, ...args], { cwd }, (error, stdout, stderr) =>
      done({ status: Number(error?.code ?? 0), stdout, stderr }),
    )
  })
}

/** Makes it the current folder, or with `inside` a new folder under it, for the length of one test. */
export function enterUserFolder(inside = "") {
  const before = process.cwd()
  const folder = realpathSync(userFolder())
  mkdirSync(join(folder, inside), { recursive: true })
  process.chdir(join(folder, inside))
  onTestFinished(() => process.chdir(before))
  return folder
}

/** An empty folder with an awkward name, for the length of one test. */
export function userFolder() {
  const folder = mkdtempSync(join(tmpdir(), "my arcade é "))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}
