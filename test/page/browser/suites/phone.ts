import { expect, it } from "vitest"
import { eventually, Visit } from "../../support/browser"
import type { Site } from "../../support/site"

const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 2 }

export function phone(site: Site) {
  it("is played with two fingers at once", async () => {
    const visit = await Visit.open(site.url, {
      ...PHONE,
      viewport: { width: 390, height: 720 },
      tools: false,
    })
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
    const visit = await Visit.open(`${site.url}?board=${board}`, { ...PHONE, tools: false })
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

  it.each([
    { width: 360, height: 640 },
    { width: 740, height: 340 },
  ])("opens the tools in view at %j, with all of the handheld", async (viewport) => {
    const visit = await Visit.open(site.url, { ...PHONE, viewport })
    await visit.drawn()
    const boxes = await visit.boxes("#toggle-tools, #handheld, #run, #scrubber")
    for (const { left, top, right, bottom } of boxes)
      expect(Math.min(left, top, viewport.width - right, viewport.height - bottom)).toBeGreaterThanOrEqual(0)
    const [, handheld, run] = boxes
    expect(handheld.right < run.left || handheld.bottom < run.top).toBe(true)
  })

  it.each(["pico-tft", "pico-oled"])("keeps %s's game large beside the tools", async (board) => {
    const visit = await Visit.open(`${site.url}?board=${board}`, PHONE)
    for (const [width, height, least] of [
      [360, 640, 256],
      [390, 664, 256],
      [320, 568, 240],
      [740, 340, 240],
      [667, 375, 240],
    ]) {
      await visit.page.setViewportSize({ width, height })
      await visit.drawn()
      await visit.drawn()
      const [handheld, screen] = await visit.boxes("#handheld, #screen")
      expect(screen.width, `${width}×${height}`).toBeGreaterThanOrEqual(least)
      expect([handheld.left >= 0, handheld.top >= 0, handheld.bottom <= height]).not.toContain(false)
    }
  })
}
