import { readFileSync } from "node:fs"
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core"
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest"
import { CHROMIUM, launchChromium, NO_CHROMIUM } from "../../../tools/pictures/chromium"

/** Long enough for a compile on a busy machine. */
export const TIMEOUT_MS = 200_000

let browser: Browser
let uncaught: string[] = []

/** A suite that needs Chromium. Without one it says so and skips, except in CI, where it fails. */
export function describeInBrowser(name: string, suite: () => void) {
  if (!CHROMIUM) {
    if (process.env.CI === "true") return void it(name, () => expect.fail(NO_CHROMIUM))
    process.stderr.write(`Skipping the browser tests of ${name}: ${NO_CHROMIUM}.\n`)
    return void describe.skip(name, suite)
  }
  describe(name, () => {
    beforeAll(async () => void (browser = await launchChromium()))
    afterAll(() => browser.close())
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close()
      const errors = uncaught
      uncaught = []
      expect(errors).toEqual([])
    })
    suite()
  })
}

export const eventually = <Value>(read: () => Promise<Value>) =>
  expect.poll(read, { timeout: TIMEOUT_MS, interval: 20 })

/** The page, used only through what a person can see and press. */
export class Visit {
  constructor(readonly page: Page) {}

  /** `script` runs before the page's own. The tools are open unless `tools` is false. */
  static async open(
    url: string,
    options: BrowserContextOptions & { script?: () => void; tools?: boolean } = {},
  ) {
    const { script, tools = true, ...context } = options
    const tabs = await browser.newContext({ viewport: { width: 1000, height: 800 }, ...context })
    if (script) await tabs.addInitScript(script)
    return Visit.inTab(tabs, url, tools)
  }

  private static async inTab(tabs: BrowserContext, url: string, tools: boolean) {
    const page = await tabs.newPage()
    page.setDefaultTimeout(TIMEOUT_MS)
    page.on("pageerror", (error) => uncaught.push(String(error.stack)))
    await page.goto(url)
    const visit = new Visit(page)
    await visit.loaded()
    if (tools) await visit.click("Tools")
    return visit
  }

  /** The same address in another tab of the same browser. */
  async anotherTab() {
    return Visit.inTab(this.page.context(), this.page.url(), true)
  }

  async loaded() {
    await this.drawn()
    await this.page.locator("#work").waitFor({ state: "hidden" })
  }

  /** Waits until the page shows what has just been done to it. */
  drawn() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(undefined))))
  }

  click(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true }).click()
  }

  async state() {
    await this.drawn()
    const shown = await this.page.$$eval("[data-field]", (cells) =>
      Object.fromEntries(cells.map((cell) => [cell.dataset.field, cell.textContent])),
    )
    return { ...shown, tick: Number(shown.tick), score: Number(shown.score) }
  }

  reaches(screen: string) {
    return eventually(async () => (await this.state()).screen).toBe(screen)
  }

  async type(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  async step(ticks: number) {
    await this.page.$eval(
      "#step",
      (button, ticks) => Array.from({ length: ticks }, () => button.click()),
      ticks,
    )
    await this.drawn()
  }

  /** Leaves time stopped, with the ball on the paddle. */
  async startBrickfall() {
    await this.step(1)
    await this.type("Enter", "Enter", "Enter")
    await this.step(12)
    expect(await this.state()).toMatchObject({ screen: "play", game: "brickfall", mode: "easy" })
  }

  /** The buttons that the handheld shows as down. */
  async held() {
    await this.drawn()
    return this.page.$$eval(".held", (buttons) => buttons.map((button) => button.dataset.button))
  }

  /** The keys that are named on each of the handheld's buttons. */
  async keyLabels(label = "kbd") {
    await this.drawn()
    return this.page.$$eval(
      "[data-button]",
      (all, label) =>
        Object.fromEntries(all.map((each) => [each.dataset.button, each.querySelector(label)?.textContent])),
      label,
    )
  }

  boxes(selector: string) {
    return this.page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()))
  }

  async picture() {
    await this.drawn()
    return this.page.$eval("#screen", (canvas) => canvas.toDataURL())
  }

  async text(selector: string) {
    await this.drawn()
    return (await this.page.textContent(selector))!
  }

  async download(button: string | RegExp) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(button)])
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) }
  }

  async drop(name: string, text: string) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([text], name))
        return transfer
      },
      [name, text],
    )
    await this.page.dispatchEvent("body", "drop", { dataTransfer })
  }
}
