import { once } from "node:events"
import { readFile } from "node:fs/promises"
import { createServer } from "node:http"
import { extname, join } from "node:path"
import { afterAll, beforeAll, expect, it } from "vitest"
import { describeInBrowser, eventually, Visit } from "../support/browser"
import { pocketArcade, temporaryProject } from "../support/command"

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }
const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 }
const project = temporaryProject()

describeInBrowser("the static site", () => {
  const server = createServer((request, response) => {
    const file = join(project.folder, new URL(request.url!, url).pathname)
    readFile(file).then(
      (body) =>
        response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream").end(body),
      () => response.writeHead(404).end(),
    )
  })
  let url: string

  beforeAll(async () => {
    project.write("devs.json", '{ "boards": ["pico-tft", "pico-oled"] }')
    expect(await pocketArcade(["site"], project.folder)).toMatchObject({ status: 0 })
    await once(server.listen(0, "127.0.0.1"), "listening")
    // Below the root, where only relative addresses work.
    url = `http://127.0.0.1:${server.address().port}/dist/site/index.html`
  })
  afterAll(() => void server.close())

  it("is played with two fingers at once", async () => {
    const visit = await Visit.open(url, { ...PHONE, viewport: { width: 390, height: 720 }, tools: false })
    const { page } = visit
    const touch = await page.context().newCDPSession(page)
    const fingersOn = async (type, ...buttons: string[]) => {
      const boxes = await Promise.all(
        buttons.map((name) => page.locator(`[data-button=${name}]`).boundingBox()),
      )
      const touchPoints = boxes.map((box, id) => ({
        id,
        x: box!.x + box!.width / 2,
        y: box!.y + box!.height / 2,
      }))
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints })
    }
    for (let press = 0; press < 3; press++) await page.getByLabel("Right pad right").tap()
    await eventually(() => visit.text("#legend")).toContain("Launch")
    await fingersOn("touchStart", "left", "right2")
    await eventually(() => visit.held()).toEqual(["left", "right2"])
    await fingersOn("touchMove", "right", "right2")
    await eventually(() => visit.held()).toEqual(["right", "right2"])
    await fingersOn("touchEnd")
    await eventually(() => visit.held()).toEqual([])
  })

  it.each(["pico-tft", "pico-oled"])("fits %s on a phone either way up, with whole pixels", async (board) => {
    const visit = await Visit.open(`${url}?board=${board}`, { ...PHONE, tools: false })
    const { page } = visit
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 740, height: 340 },
    ]) {
      await page.setViewportSize(viewport)
      await visit.drawn()
      await visit.drawn()
      const boxes = await page.$$eval("#screen, [data-button]", (all) =>
        all.map((each) => each.getBoundingClientRect().toJSON()),
      )
      for (const { left, top, right, bottom, width } of boxes) {
        expect(Math.min(left, top, viewport.width - right, viewport.height - bottom)).toBeGreaterThanOrEqual(
          0,
        )
        expect(width).toBeGreaterThanOrEqual(44)
      }
      const scale =
        (boxes[0].width * PHONE.deviceScaleFactor) / Number(await page.getAttribute("#screen", "width"))
      expect([3, 4, 5, 6]).toContain(scale)
    }
  })
})
