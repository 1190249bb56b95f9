import { expect, it } from "vitest"
import { STORE_KEY } from "../../../../sim/page/saves"
import { parseStore } from "../../../../sim/saves/store"
import { eventually, Visit } from "../../support/browser"
import type { Site } from "../../support/site"

export function playing(site: Site) {
  it("scores from the keyboard, and pauses, with a legend that follows", async () => {
    const visit = await Visit.open(site.url)
    await visit.reaches("launcher")
    expect(await visit.text("#legend")).toContain("Confirm")
    await visit.type("Enter", "Enter", "Enter")
    await visit.reaches("play")
    expect(await visit.text("#legend")).toContain("Launch")
    await eventually(async () => (await visit.type("Space"), (await visit.state()).score)).toBeGreaterThan(0)
    await visit.type("Escape")
    await visit.reaches("pause")
  })

  it("lays out each board from its file, and keeps the choice", async () => {
    const visit = await Visit.open(site.url, { tools: false })
    const { page } = visit
    const layout = async () => [
      await page.locator("[data-button]").count(),
      await page.getAttribute("#screen", "width"),
    ]
    expect(await layout()).toEqual([8, "160"])
    expect(await visit.text("#silent")).toBe("")
    await page.getByLabel("Board").selectOption("sprig")
    await eventually(() => visit.text("#silent")).toContain("no buzzer")
    await page.getByLabel("Board").selectOption("pico-oled")
    await page.reload()
    await eventually(layout).toEqual([6, "128"])
  })

  it("lets go of the keys when the window loses the focus", async () => {
    const visit = await Visit.open(site.url)
    await visit.startBrickfall()
    await visit.page.keyboard.down("ArrowLeft")
    await visit.step(5)
    expect(await visit.held()).toEqual(["left"])
    await visit.page.evaluate(() => dispatchEvent(new Event("blur")))
    await visit.step(2)
    expect(await visit.held()).toEqual([])
  })

  it("works by keyboard alone, with a name for every control", async () => {
    const visit = await Visit.open(site.url, { tools: false })
    const { page } = visit
    await visit.type("Tab", "Tab", "Tab", "Enter")
    await visit.reaches("launcher")
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(
      /- (button|combobox|checkbox|slider|meter)(?! ")/,
    )

    await page.getByLabel("Step one tick").focus()
    await visit.type("Space")
    const { tick } = await visit.state()
    await visit.type("Enter", "Space")
    expect(await visit.state()).toMatchObject({ tick: tick + 2, screen: "launcher" })
    await page.getByRole("slider").focus()
    await visit.type("ArrowLeft")
    expect((await visit.state()).tick).toBe(tick + 1)

    await page.getByRole("button", { name: "Play", exact: true }).press("Enter")
    await page.getByLabel("Right pad right").press("Space")
    await visit.reaches("help")
    await visit.type("Escape")
    await visit.reaches("launcher")
    await visit.type("Enter")
    await visit.reaches("help")
  })

  it.each([
    ["loses the focus", () => dispatchEvent(new Event("blur"))],
    [
      "is hidden",
      () => {
        Object.defineProperty(document, "hidden", { value: true })
        document.dispatchEvent(new Event("visibilitychange"))
      },
    ],
  ])("pauses the game when the page %s, and only then", async (_, leave) => {
    const visit = await Visit.open(site.url)
    await visit.startBrickfall()
    await visit.click("Play")
    await visit.page.evaluate(leave)
    await visit.reaches("pause")
    await visit.page.evaluate(() => dispatchEvent(new Event("blur")))
    await visit.step(10)
    expect((await visit.state()).screen).toBe("pause")
  })

  it("gets the keys back from the board picker, however it is closed", async () => {
    const visit = await Visit.open(site.url)
    const { page } = visit
    const picker = page.getByLabel("Board")
    const isOpen = () => picker.evaluate((list) => list.matches(":open"))
    for (const [open, close] of [
      [() => picker.click(), "Escape"],
      [() => picker.click(), "Enter"],
      [() => picker.press("Space"), "Escape"],
    ]) {
      await open()
      await eventually(isOpen).toBe(true)
      await visit.type(close)
      await eventually(isOpen).toBe(false)
      await page.keyboard.down("ArrowDown")
      await eventually(() => visit.held()).toEqual(["down"])
      await page.keyboard.up("ArrowDown")
      await eventually(() => visit.held()).toEqual([])
      expect(await picker.inputValue()).toBe("pico-tft")
    }
  })

  it("names the board that is running when another cannot be loaded", async () => {
    const visit = await Visit.open(site.url)
    const { page } = visit
    await page.route("**/sprig.json", (route) => route.fulfill({ status: 404 }))
    await page.getByLabel("Board").selectOption("sprig")
    await eventually(() => visit.text("#problem")).toContain("cannot load")
    expect(await page.getByLabel("Board").inputValue()).toBe("pico-tft")
    expect(page.url()).not.toContain("sprig")
  })

  it("says that it sleeps, and wakes at any key or click, which does nothing else", async () => {
    const visit = await Visit.open(`${site.url}?board=pico-oled`)
    const { page } = visit
    await visit.startBrickfall()
    await visit.type("Escape")
    for (const wake of [
      () => visit.type("KeyQ"),
      () => page.click("#display-area"),
      () => page.keyboard.down("Enter"),
    ]) {
      await visit.step(31 * 60)
      expect(await page.innerText("#asleep")).toContain("Asleep")
      expect(await page.isVisible("#asleep")).toBe(true)
      await wake()
      await visit.step(10)
      expect([await page.isVisible("#asleep"), (await visit.state()).screen]).toEqual([false, "pause"])
    }
  })

  it("runs the hardware check if a key is held at power-on", async () => {
    const visit = await Visit.open(site.url)
    const { page } = visit
    await page.keyboard.down("ArrowUp")
    await visit.click("Switch off and on")
    await visit.reaches("hardware-check")

    // A page that has just loaded hears only the key's repeats.
    await page.route("**/vm.wasm", async (route) => {
      await page.keyboard.down("ArrowUp")
      await route.continue()
    })
    await page.reload()
    await visit.loaded()
    await visit.click("Tools")
    await visit.reaches("hardware-check")
  })

  it.each([
    ["says", () => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]]))],
    ["has seen", () => delete Navigator.prototype.keyboard],
  ])("names keys by the layout that the browser %s", async (how, script) => {
    const visit = await Visit.open(site.url, { script })
    if (how === "has seen") {
      for (const type of ["keydown", "keyup"])
        await visit.page.dispatchEvent("body", type, { code: "KeyW", key: "z" })
      await visit.type("ArrowDown")
    }
    expect(await visit.text("#legend")).toMatch(/^ZASD/)
    expect(await visit.keyLabels()).toMatchObject({ up: "Z ↑", right2: "Space", down2: "Esc", up2: "" })
    await visit.startBrickfall()
    expect(await visit.keyLabels()).toMatchObject({ up: "", left: "A ←", right2: "Space", down2: "Esc" })
  })

  it("shows messages clear of the legend and the buttons, until they are dismissed", async () => {
    const visit = await Visit.open(site.url, { viewport: { width: 700, height: 600 } })
    const { page } = visit
    await visit.step(1)
    await visit.click("Tools")
    await visit.drop("x.replay", "hello")
    await page.locator("#problem").waitFor()
    await visit.drawn()
    const [handheld, problem, notice, legend] = await visit.boxes("#handheld, #problem, #notice, #legend")
    expect(handheld.bottom).toBeLessThanOrEqual(problem.top)
    expect(notice.bottom).toBeLessThanOrEqual(legend.top)
    expect(legend.bottom).toBeLessThanOrEqual(600)
    await visit.click("Dismiss")
    await visit.click("Dismiss the notice")
    await visit.drawn()
    expect(await page.innerText("#messages")).toBe("")
  })

  it("sounds the buzzer's notes unless it is muted, and remembers that", async () => {
    const visit = await Visit.open(site.url, {
      script: () => {
        window.pitches = []
        const { setValueAtTime } = AudioParam.prototype
        AudioParam.prototype.setValueAtTime = function (value, time) {
          if (value > 20) window.pitches.push(value)
          return setValueAtTime.call(this, value, time)
        }
      },
    })
    const notes = async () => {
      await visit.type("ArrowRight")
      await visit.step(20)
      return visit.page.evaluate(() => window.pitches.splice(0).length)
    }
    await eventually(notes).toBeGreaterThan(0)
    await visit.click("Mute")
    expect(await notes()).toBe(0)
    await visit.page.reload()
    await visit.loaded()
    expect(await visit.page.getAttribute("#mute", "aria-pressed")).toBe("true")
  })

  it("keeps the console's settings over a reload, and leaves a store that it cannot read", async () => {
    const visit = await Visit.open(site.url)
    const { page } = visit
    const stored = () => page.evaluate((key) => localStorage.getItem(key), STORE_KEY)
    const visitSettings = async (...keys: string[]) => {
      await page.reload()
      await visit.loaded()
      await visit.click("Tools")
      await visit.step(1)
      await visit.type("Escape", ...keys)
      await visit.step(20)
      const picture = await visit.picture()
      await visit.type("Escape")
      await visit.step(20)
      return picture
    }
    const [fresh, changed] = [await visitSettings(), await visitSettings("Enter")]
    expect(changed).not.toBe(fresh)
    expect(parseStore((await stored())!, "the store").records.size).toBe(1)
    expect(await visitSettings()).toBe(changed)

    await page.evaluate((key) => localStorage.setItem(key, "{broken"), STORE_KEY)
    expect(await visitSettings("Enter")).toBe(changed)
    expect(await visit.text("#problem")).toContain("left as it is")
    expect(await stored()).toBe("{broken")
  })
}
