// An exported file, with the game of test/saves, in which each key changes one kind of record.
import { once } from "node:events"
import { cpSync, readFileSync, statSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { afterAll, beforeAll, expect, it } from "vitest"
import { parseStore } from "../../../sim/saves/store"
import { contentsOf } from "../../saves/hoard"
import { describeInBrowser, eventually, Visit } from "../support/browser"
import { pocketArcade, temporaryProject } from "../support/command"

const TITLE = `</title><b>"Hide" & it's</b> $& %SCRIPT% <!-- ♥`
const project = temporaryProject()
const pathOf = (file: string) => join(project.folder, file)
const urlOf = (file: string) => pathToFileURL(pathOf(file)).href

async function exportAs(file: string, saveId: string, ...args: string[]) {
  const manifest = { games: ["hoard"], boards: ["pico-oled"], defaultBoard: "pico-oled", saveId }
  project.write("devs.json", JSON.stringify(manifest))
  expect(await pocketArcade(["export", "--out", file, ...args], project.folder)).toMatchObject({ status: 0 })
}

const open = (file: string, options = {}) =>
  Visit.open(urlOf(file), { tools: false, offline: true, ...options })

/** Confirms until the legend is that of play. */
async function startRun(frame, confirm: () => Promise<unknown>) {
  await expect
    .poll(async () => (await frame.textContent("#legend")).includes("Pause") || void (await confirm()), {
      timeout: 60_000,
      interval: 300,
    })
    .toBe(true)
}

/** The first table of high scores, for each game that has saves. */
async function scores({ page }: Visit) {
  const stores = await page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => key.endsWith("/store")),
  )
  return stores.map(([, text]) => contentsOf(parseStore(text, "the store").records).tables[0]).sort()
}

async function scoreTen(visit: Visit, file: string) {
  const { page } = visit
  await page.goto(urlOf(file))
  await visit.loaded()
  await startRun(page, () => visit.type("Enter"))
  await page.keyboard.down("ArrowRight")
  await eventually(() => visit.held()).toEqual(["right"])
  await page.keyboard.up("ArrowRight")
  await page.reload()
}

const serve = (content: (query: URLSearchParams) => string | Buffer) =>
  createServer((request, response) => {
    const { searchParams } = new URL(request.url!, "http://any")
    response.writeHead(200, { "Content-Type": "text/html" }).end(content(searchParams))
  })
const addressOf = (server) => `http://127.0.0.1:${server.address().port}/`
const gameServer = serve(() => readFileSync(pathOf("a.html")))
/** A page on another origin, which embeds the game with the attributes in `?frame=`. */
const hostServer = serve(
  (query) =>
    `<body style="height: 300vh"><input autofocus><iframe src="${addressOf(gameServer)}" width="640" height="360" ${query.get("frame")}></iframe>`,
)

describeInBrowser("an exported game", () => {
  beforeAll(async () => {
    cpSync("test/saves/overlay/games/hoard", pathOf("src/games/hoard"), { recursive: true })
    await exportAs("a.html", "one", "--title", TITLE)
    for (const server of [gameServer, hostServer]) await once(server.listen(0, "127.0.0.1"), "listening")
  })
  afterAll(() => [gameServer, hostServer].forEach((server) => server.close()))

  it("is one small file with its title as text, and no tools", async () => {
    expect(statSync(pathOf("a.html")).size).toBeLessThan(2_000_000)
    const visit = await open("a.html")
    const { page } = visit
    const requests = []
    page.on("request", (request) => requests.push(request.url()))
    await page.reload()
    await visit.loaded()
    expect(requests).toEqual([urlOf("a.html")])
    expect([await page.title(), await visit.text("h1")]).toEqual([TITLE, TITLE])
    expect(await page.locator("#tools, #toggle-tools, select, h1 b").count()).toBe(0)
  })

  it("sounds, and plays by touch", async () => {
    const script = () => {
      const original = AudioParam.prototype.setTargetAtTime
      AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
        window.hasSounded ||= level > 0
        return original.call(this, level, ...rest)
      }
    }
    const { page } = await open("a.html", {
      script,
      isMobile: true,
      hasTouch: true,
      viewport: { width: 390, height: 720 },
    })
    await startRun(page, () => page.tap("[data-button=a]"))
    await eventually(
      async () => (await page.tap("[data-button=b]"), page.evaluate(() => window.hasSounded)),
    ).toBe(true)
  })

  it("plays by gamepad", async () => {
    const visit = await open("a.html")
    const hold = async (pressed: boolean) => {
      const pad = { index: 0, mapping: "standard", axes: [], buttons: [{ pressed }] }
      await visit.page.evaluate((pad) => void (navigator.getGamepads = () => [pad]), pad)
      await visit.drawn()
      await visit.drawn()
    }
    await startRun(visit.page, () => hold(true).then(() => hold(false)))
  })

  it("keeps its saves in a new export, and apart from another game's", async () => {
    await exportAs("b.html", "two")
    await exportAs("b.html", "two")
    await exportAs("new-a.html", "one")
    const visit = await open("a.html")
    for (const file of ["a.html", "b.html", "new-a.html"]) await scoreTen(visit, file)
    expect((await scores(visit)).map((rows) => rows.length)).toEqual([1, 2])
  })

  it.each([
    ["on another origin", "", "[data-button=up]", false],
    ["in a sandbox", 'sandbox="allow-scripts"', "#screen", true],
  ])("takes the keys at any click in an iframe %s", async (_, attributes, target, isBlocked) => {
    const query = new URLSearchParams({ frame: attributes })
    const { page } = await Visit.open(`${addressOf(hostServer)}?${query}`, { tools: false })
    const frame = page.frames()[1]
    await frame.locator("#work").waitFor({ state: "hidden" })
    for (const place of [target, "#mute", "#bezel"]) {
      await page.click("input")
      await frame.locator(place).click()
      await page.keyboard.down("ArrowDown")
      await frame.locator(".held[data-button=down]").waitFor()
      await page.keyboard.up("ArrowDown")
      await frame.locator(".held").waitFor({ state: "detached" })
    }
    await startRun(frame, () => page.keyboard.press("Enter"))
    await page.keyboard.press("ArrowUp")
    await page.keyboard.press("Escape")
    await frame.getByText("Continue").waitFor({ state: "attached" })
    expect(await page.evaluate(() => [scrollY, document.querySelector("input").value])).toEqual([0, ""])
    expect([await frame.isVisible("#unsaved"), await frame.isVisible("#problem")]).toEqual([isBlocked, false])
    expect((await frame.locator("#screen").boundingBox()).width).toBeGreaterThanOrEqual(256)
  })

  it("is what a site opened from the disk points to", async () => {
    expect(await pocketArcade(["site"], project.folder)).toMatchObject({ status: 0 })
    const visit = await open("dist/site/index.html")
    expect(await visit.page.innerText("body")).toMatch(/needs a web server[^]*pocket-arcade export/)
  })
})
