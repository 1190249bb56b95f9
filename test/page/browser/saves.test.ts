// The page's saves, with the game of test/saves, in which each key changes one kind of record.
import { cpSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { afterAll, beforeAll, expect, it } from "vitest"
import { STORE_KEY } from "../../../sim/page/saves"
import { parseStore } from "../../../sim/saves/store"
import { contentsOf } from "../../saves/hoard"
import { describeInBrowser, eventually, Visit } from "../support/browser"
import { play, type Playing, temporaryProject } from "../support/command"

const SOURCE = "test/saves/overlay/games/hoard"
const GAME_FILE = "src/games/hoard/game.ts"
const [POINTS, MEDAL, COIN, END] = ["ArrowRight", "ArrowUp", "ArrowLeft", "Space"]
const project = temporaryProject()
let server: Playing

const edit = (line: string) =>
  project.write(GAME_FILE, `${readFileSync(join(SOURCE, "game.ts"), "utf8")}${line}\n`)

async function stored({ page }: Visit) {
  const text = await page.evaluate((key) => localStorage.getItem(key), STORE_KEY)
  return contentsOf(parseStore(text ?? "", "the store").records)
}

async function press(visit: Visit, ...keys: string[]) {
  for (const key of keys) {
    await visit.type(key)
    await visit.step(6)
  }
}

/** Leaves time stopped. */
async function inPlay(...keys: string[]) {
  const visit = await Visit.open(server.url)
  await visit.step(1)
  await press(visit, "Enter", "Enter", ...keys)
  return visit
}

/** Ends the run, and leaves its end page for whatever comes next. */
async function finish(visit: Visit) {
  await press(visit, END)
  await visit.step(50)
  await press(visit, "Escape")
  return (await visit.state()).screen
}

async function rewind(visit: Visit, tick: number) {
  await visit.page.getByRole("slider").fill(String(tick))
  // Until the next frame, the page still says "now".
  await visit.drawn()
  // Playing on replaces the future, where stepping would walk through it.
  await visit.page.$eval("#run", async (run) => {
    run.click()
    while (document.querySelector("#time-ago").textContent !== "now") await new Promise(requestAnimationFrame)
    run.click()
  })
  await visit.page.focus("#screen")
}

const says = async ({ page }: Visit, words: RegExp) => page.getByText(words).first().isVisible()

describeInBrowser("the page's saves", () => {
  beforeAll(async () => {
    project.write(
      "devs.json",
      '{ "games": ["hoard"], "boards": ["pico-oled", "pico-tft"], "defaultBoard": "pico-oled" }',
    )
    cpSync(SOURCE, join(project.folder, "src/games/hoard"), { recursive: true })
    server = await play([], project.folder)
  })
  afterAll(() => server.stop())

  it("takes a rewound run for practice, which says so and changes no record", async () => {
    const visit = await inPlay(POINTS)
    const { tick } = await visit.state()
    await visit.step(120)
    expect([await says(visit, /Practice/), await finish(visit)]).toEqual([false, "initials"])
    await press(visit, "b", "o", "b", "Enter")
    const signed = await stored(visit)
    expect(signed.tables[0]).toEqual(["10 BOB"])

    await rewind(visit, tick)
    await press(visit, POINTS, MEDAL, COIN)
    expect((await visit.state()).score).toBe(20)
    expect([await says(visit, /Practice/), await finish(visit)]).toEqual([true, "launcher"])
    expect([await says(visit, /Practice/), await stored(visit)]).toEqual([false, signed])
  })

  it("saves initials that are typed again after a rewind to their page", async () => {
    const visit = await inPlay(POINTS)
    await finish(visit)
    const { tick } = await visit.state()
    await press(visit, "b", "o", "b", "Enter")
    await rewind(visit, tick)
    await press(visit, "a", "n", "n", "Enter")
    expect((await stored(visit)).tables[0]).toEqual(["10 ANN"])
  })

  it("keeps a medal, a saved byte and the score through a reload in mid-play", async () => {
    const visit = await inPlay(MEDAL, POINTS, POINTS, MEDAL, COIN)
    await visit.page.reload()
    expect(await stored(visit)).toMatchObject({ medals: 0b101, coins: 1, tables: [["20 ---"], []] })
  })

  it("keeps a setting and a paused run's score when the tab is closed", async () => {
    const visit = await inPlay(POINTS, "Escape", "ArrowUp", "ArrowUp", "Enter")
    const other = await visit.anotherTab()
    await visit.page.close({ runBeforeUnload: true })
    await expect
      .poll(() => stored(other), { timeout: 20_000 })
      .toMatchObject({ sound: 0, tables: [["10 ---"], []] })
  })

  it("keeps a run's score when the board is switched", async () => {
    const visit = await inPlay(POINTS)
    await visit.page.selectOption("#board", "pico-tft")
    await eventually(() => visit.page.getAttribute("#screen", "width")).toBe("160")
    expect((await stored(visit)).tables[0]).toEqual(["10 ---"])
  })

  it("shows another tab's best score and medals in the launcher", async () => {
    const one = await inPlay()
    const two = await one.anotherTab()
    await two.step(30)
    const before = await two.picture()
    await press(one, POINTS, MEDAL)
    await finish(one)
    await press(one, "Escape", "Escape")
    await two.step(5)
    expect(await two.picture()).not.toBe(before)
    expect(await two.picture()).toBe(await one.picture())
  })

  it("takes a live-reloaded run for practice", async () => {
    const visit = await inPlay(POINTS)
    edit('console.log("edited")')
    await eventually(() => visit.text("#log")).toContain("edited")
    await press(visit, POINTS, MEDAL)
    expect([await says(visit, /Practice/), await finish(visit)]).toEqual([true, "launcher"])
    expect(await stored(visit)).toEqual(contentsOf(new Map()))
  })

  it.each([
    ["throws at start-up", 'throw new Error("too early")', "too early"],
    ["reads a save at start-up", "readSaved(0)", "saves are not loaded yet"],
    ["does not compile", "misspelt()", "misspelt"],
  ])("stops, and says that the program is old, after an edit that %s", async (_, line, cause) => {
    edit("")
    const visit = await Visit.open(server.url, { tools: false })
    const isCovered = () => visit.page.isVisible("#outdated")
    edit(line)
    await eventually(() => visit.text("#problem")).toContain(cause)
    await visit.click("Dismiss")
    expect([await isCovered(), await says(visit, /Time is stopped/)]).toEqual([true, true])
    await visit.click("Play on")
    await visit.drawn()
    expect([await isCovered(), await says(visit, /Old program/)]).toEqual([false, true])
    edit("")
    await eventually(() => says(visit, /Old program/)).toBe(false)
  })
})
