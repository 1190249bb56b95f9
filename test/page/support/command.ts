import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { afterAll } from "vitest"
import { PACKAGE_ROOT } from "../../../tools/paths"

function start(args: string[], cwd: string, root = PACKAGE_ROOT) {
  const child = spawn(process.execPath, [join(root, "bin/pocket-arcade.js"), ...args], { cwd })
  const run = { child, output: "", closed: once(child, "close") }
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (run.output += text))
  return run
}

export async function pocketArcade(args: string[], cwd = PACKAGE_ROOT, root = PACKAGE_ROOT) {
  const run = start(args, cwd, root)
  const [status] = await run.closed
  return { status, output: run.output }
}

/** The default command of the package at `root`, left running. */
export async function play(args: string[] = [], cwd = PACKAGE_ROOT, root = PACKAGE_ROOT) {
  const run = start(["--no-open", "--port", "0", ...args], cwd, root)
  const url = await new Promise<string>((resolve, reject) => {
    run.child.stdout.on("data", () => {
      const [address] = /http:\S+/.exec(run.output) ?? []
      if (address) resolve(address)
    })
    void run.closed.then(() => reject(new Error(run.output)))
  })
  const stop = async () => void (run.child.kill(), await run.closed)
  return { url, output: run.output, stop }
}

export type Playing = Awaited<ReturnType<typeof play>>

/** A user's own project folder, removed after the file's tests. */
export function temporaryProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pocket-arcade-page-")))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), text)
  }
  return { folder, write }
}
