// One key, one meaning, and that is the one which the page names.
import { expect, it } from "vitest"
import { STORE_KEY } from "../../../../sim/page/saves"
import { parseStore } from "../../../../sim/saves/store"
import { recordKey } from "../../../../src/shell/data/record-keys"
import { Visit } from "../../support/browser"
import type { Site } from "../../support/site"

const SLEEP_TICKS = 31 * 60

async function tap(visit: Visit, ...keys: string[]) {
  await visit.type(...keys)
  await visit.step(6 * keys.length)
}

const screenOf = async (visit: Visit) => (await visit.state()).screen

async function reachInitials(url: string) {
  const visit = await Visit.open(url, { script: () => (crypto.getRandomValues = (array) => array.fill(1)) })
  await visit.startBrickfall()
  while ((await screenOf(visit)) === "play") {
    await visit.page.keyboard.down("KeyA")
    await visit.type("Space")
    await visit.step(200)
    await visit.page.keyboard.up("KeyA")
  }
  await visit.step(90)
  // It is still down when the first letter is typed.
  await visit.page.keyboard.down("Enter")
  await visit.step(20)
  expect(await screenOf(visit)).toBe("initials")
  return visit
}

async function storedTable(visit: Visit) {
  const text = await visit.page.evaluate((key) => localStorage.getItem(key), STORE_KEY)
  return Buffer.from(parseStore(text!, "the store").records.get(recordKey("brickfall/easy"))!).toString()
}

export function presses(site: Site) {
  it("goes from the pause menu's help back to the menu, however long Esc is held", async () => {
    const visit = await Visit.open(site.url)
    await visit.startBrickfall()
    await tap(visit, "Escape", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    expect(await screenOf(visit)).toBe("help")
    await visit.page.keyboard.down("Escape")
    await visit.step(30)
    expect(await screenOf(visit)).toBe("pause")
  })

  it.each(["#speed", "#step", "#mute"])("only takes the keys back at an Esc on %s", async (control) => {
    const visit = await Visit.open(site.url)
    await visit.startBrickfall()
    await visit.page.focus(control)
    // The second is the key's repeat.
    await visit.page.keyboard.down("Escape")
    await visit.page.keyboard.down("Escape")
    await visit.page.keyboard.up("Escape")
    await visit.step(5)
    expect(await screenOf(visit)).toBe("play")
    await tap(visit, "Escape")
    expect(await screenOf(visit)).toBe("pause")
  })

  it("takes initials as a text field would", async () => {
    const visit = await reachInitials(site.url)
    await tap(visit, "w", "a", "d", "Backspace", "x")
    await visit.page.keyboard.up("Enter")
    await tap(visit, "Enter")
    expect(await storedTable(visit)).toContain("WAX")
  })

  it("takes the letter that wakes the initials page, and finishes at Enter after any letter", async () => {
    const visit = await reachInitials(site.url)
    await visit.page.keyboard.up("Enter")
    await visit.step(SLEEP_TICKS)
    expect(await visit.page.isVisible("#asleep")).toBe(true)
    await tap(visit, "j", "Enter")
    expect(await screenOf(visit)).toBe("scores")
    expect(await storedTable(visit)).toContain("JAA")
  })

  it("lets a sleeping game sleep when the page loses the focus", async () => {
    const visit = await Visit.open(`${site.url}?board=pico-oled`)
    await visit.startBrickfall()
    await visit.step(SLEEP_TICKS)
    await visit.click("Play")
    await visit.page.evaluate(() => dispatchEvent(new Event("blur")))
    await visit.step(10)
    expect([await visit.page.isVisible("#asleep"), await screenOf(visit)]).toEqual([true, "play"])
  })

  it("keeps an end page's guard up for a key that has been down since play", async () => {
    const visit = await Visit.open(`${site.url}?board=pico-oled`)
    await visit.step(1)
    await tap(visit, "d", "Enter", "Enter", "s", "Enter", "s", "Enter", "Enter", "Enter")
    expect(await visit.state()).toMatchObject({ screen: "play", mode: "versus" })
    await visit.page.keyboard.down("ArrowRight")
    while ((await screenOf(visit)) === "play") await visit.step(200)
    await visit.step(60)
    const screen = await screenOf(visit)
    await visit.page.keyboard.up("ArrowRight")
    await tap(visit, "Space")
    expect(await screenOf(visit)).toBe(screen)
    await visit.step(30)
    await tap(visit, "Space")
    expect(await screenOf(visit)).toBe("play")
  })

  it.each([
    ["pico-tft", { up: "W", down: "S", up2: "↑", down2: "↓" }],
    ["pico-oled", { up: "W", down: "S", a: "↑", b: "↓" }],
  ])("names the keys of play beside the pages that picture its buttons, on %s", async (board, onButtons) => {
    const visit = await Visit.open(`${site.url}?board=${board}`)
    const keysInPlay = async () => (
      await visit.drawn(),
      visit.page.locator("#keys-in-play li").allTextContents()
    )
    await visit.step(1)
    await tap(visit, "a")
    expect(await keysInPlay()).toEqual([])
    for (const screen of ["help", "difficulty"]) {
      await tap(visit, "Enter")
      expect(await screenOf(visit)).toBe(screen)
      expect(await keysInPlay()).toEqual(["Keys in play", "WSDot: move", "↑↓Gus: move", "EscPause"])
      expect(await visit.keyLabels(".in-play")).toMatchObject(onButtons)
    }
    await tap(visit, "Escape", "Escape", "a", "Enter", "Enter", "Enter")
    expect([await screenOf(visit), await keysInPlay()]).toEqual(["one-player", []])
    await tap(visit, "Escape", "s", "Enter")
    expect(await keysInPlay()).toEqual(expect.arrayContaining(["Keys for two players", "ADP1: move"]))
  })

  it("outlines the sprites where they are on a panel that is larger than the picture", async () => {
    const visit = await Visit.open(`${site.url}?board=square-tft`)
    await visit.startBrickfall()
    await visit.page.getByLabel("Bounding boxes").check()
    await visit.step(5)
    const [screen, ...boxes] = await visit.boxes("#screen, #boxes div")
    const scale = screen.width / 128
    const [paddle] = boxes.sort((a, b) => b.top - a.top)
    const middle = [paddle.x + paddle.width / 2 - screen.x, paddle.y + paddle.height / 2 - screen.y]
    const red = await visit.page.$eval(
      "#screen",
      (canvas, [x, y]) => canvas.getContext("2d").getImageData(x, y, 1, 1).data[0],
      middle.map((at) => Math.floor(at / scale)),
    )
    // The picture is rows 32 to 95, and the paddle is at its foot.
    expect([middle[1] / scale > 90, red > 0]).toEqual([true, true])
  })
}
