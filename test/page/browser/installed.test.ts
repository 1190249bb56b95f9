import { cpSync, readdirSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { files } from "../../../package.json"
import { PACKAGE_ROOT } from "../../../tools/paths"
import { describeInBrowser, Visit } from "../support/browser"
import { play, pocketArcade, temporaryProject } from "../support/command"

const project = temporaryProject()
const elsewhere = temporaryProject()

function everythingIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    return entry.isDirectory() ? [path, ...everythingIn(path)] : [path]
  })
}

function install(root: string) {
  for (const file of [...files.filter((entry) => !entry.startsWith("!")), "package.json"])
    cpSync(join(PACKAGE_ROOT, file), join(root, file), { recursive: true })
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(root, "node_modules"), "junction")
}

it("says at once that the page cannot be built from a path with a # in it", async () => {
  const root = join(elsewhere.folder, "C#/pocket-arcade")
  install(root)
  for (const args of [["play", "--no-open", "--port", "0"], ["site"]]) {
    expect(await pocketArcade(args, root, root)).toEqual({
      status: 1,
      output: expect.stringMatching(/^[^\n]*C#[^\n]*"#" in it\. Rename or move/),
    })
  }
})

describeInBrowser("the page, installed under node_modules", () => {
  it("plays, whatever the user's folder configures, and writes nothing there", async () => {
    const root = join(project.folder, "node_modules/pocket-arcade")
    install(root)
    for (const file of ["vite.config.js", "postcss.config.js", "tsconfig.json"])
      project.write(file, "not for us")
    const before = everythingIn(project.folder)

    const server = await play([], project.folder, root)
    onTestFinished(server.stop)
    await (await Visit.open(server.url)).startBrickfall()
    expect(everythingIn(project.folder)).toEqual(before)
  })
})
