import { afterAll, beforeAll, expect, it } from "vitest"
import { STORE_KEY } from "../../../sim/page/saves"
import { parseStore } from "../../../sim/store"
import { describeInBrowser, eventually, Visit } from "../support/browser"
import { play, type Playing } from "../support/command"

describeInBrowser("playing on the page", () => {
  let server: Playing
  beforeAll(async () => void (server = await play()))
  afterAll(() => server.stop())

  it("scores from the keyboard, and pauses, with a legend that follows", async () => {
    const visit = await Visit.open(server.url)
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
    const visit = await Visit.open(server.url, { tools: false })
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
    const visit = await Visit.open(server.url)
    await visit.startBrickfall()
    await visit.page.keyboard.down("ArrowLeft")
    await visit.step(5)
    expect(await visit.held()).toEqual(["left"])
    await visit.page.evaluate(() => dispatchEvent(new Event("blur")))
    await visit.step(2)
    expect(await visit.held()).toEqual([])
  })

  it("works by keyboard alone, with a name for every control", async () => {
    const visit = await Visit.open(server.url, { tools: false })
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

  it("takes two gamepads", async () => {
    const visit = await Visit.open(server.url, {
      script: () => {
        const pad = (index) => ({ index, mapping: "standard", axes: [0, 0, 0, 0], buttons: [] })
        window.pads = [pad(0), null, pad(2)]
        navigator.getGamepads = () => window.pads
      },
    })
    expect(await visit.text("#legend")).toContain("Two gamepads")
    await visit.startBrickfall()
    await visit.page.evaluate(() => {
      window.pads[0].axes[0] = -1
      window.pads[2].buttons[0] = { pressed: true }
    })
    await visit.drawn()
    await visit.step(2)
    expect(await visit.held()).toEqual(["left", "right2"])

    await visit.page.evaluate(() => {
      window.pads[0] = null
      window.pads[2].buttons = Object.assign([], { 9: { pressed: true } })
    })
    await visit.drawn()
    await visit.step(3)
    expect([(await visit.state()).screen, await visit.held()]).toEqual(["pause", []])
  })

  it("sounds the buzzer's notes unless it is muted, and remembers that", async () => {
    const visit = await Visit.open(server.url, {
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
    const visit = await Visit.open(server.url)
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
})
