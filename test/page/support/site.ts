import { once } from "node:events"
import { readFile } from "node:fs/promises"
import { createServer } from "node:http"
import { extname, join } from "node:path"
import { afterAll, beforeAll, expect } from "vitest"
import { PACKAGE_ROOT } from "../../../tools/paths"
import { pocketArcade, temporaryProject } from "./command"

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }

/** Builds the static site, and serves it for all of a suite. `?policy=` sets a Permissions-Policy. */
export function serveSite() {
  const site = { url: "", project: temporaryProject() }
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url!, site.url)
    const file = join(site.project.folder, pathname)
    const headers = {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Permissions-Policy": searchParams.get("policy") ?? "",
    }
    readFile(file).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404).end(),
    )
  })
  beforeAll(async () => {
    site.project.write("devs.json", '{ "boards": ["pico-tft", "pico-oled", "sprig", "square-tft"] }')
    const squareTft = await readFile(join(PACKAGE_ROOT, "boards/examples/square-tft.json"), "utf8")
    site.project.write("boards/square-tft.json", squareTft)
    expect(await pocketArcade(["site"], site.project.folder)).toMatchObject({ status: 0 })
    await once(server.listen(0, "127.0.0.1"), "listening")
    // Below the root, where only relative addresses work.
    site.url = `http://127.0.0.1:${server.address().port}/dist/site/index.html`
  })
  afterAll(() => void server.close())
  return site
}

export type Site = ReturnType<typeof serveSite>
