import { expect, it } from "vitest"
import { STORE_KEY } from "../../../../sim/page/saves"
import { parseStore } from "../../../../sim/saves/store"
import { recordKey } from "../../../../src/shell/data/record-keys"
import { FIRST_ROW_AT, ROW_BYTES, ROW_INITIALS_AT, SettingAt } from "../../../../src/shell/record-formats"
import { Visit } from "../../support/browser"
import type { Site } from "../../support/site"

/** Each tab's runs are the same every time, and unlike the other's. */
function seedEachTab() {
  const tab = (localStorage.tabs = Number(localStorage.tabs ?? 0) + 1)
  crypto.getRandomValues = (array) => array.fill(tab)
}

async function stored(visit: Visit, key: string) {
  const text = await visit.page.evaluate((key) => localStorage.getItem(key), STORE_KEY)
  return Buffer.from(parseStore(text!, "the store").records.get(key)!)
}

async function rows(visit: Visit) {
  const table = await stored(visit, recordKey("brickfall/easy"))
  return [0, 1, 2]
    .map((row) => table.subarray(FIRST_ROW_AT + row * ROW_BYTES).subarray(0, ROW_BYTES))
    .filter((row) => row.readUInt32LE())
    .map((row) => `${row.subarray(ROW_INITIALS_AT)} ${row.readUInt32LE()}`)
}

/** Launches each ball and lets it go, and then types initials. Returns the row that this should make. */
async function finishAndSign(visit: Visit, keys: string[], initials: string) {
  while ((await visit.state()).screen === "play") {
    await visit.page.keyboard.down("KeyA")
    await visit.type("Space")
    await visit.step(200)
    await visit.page.keyboard.up("KeyA")
  }
  const { score } = await visit.state()
  await visit.step(90)
  await visit.type("Enter")
  await visit.step(60)
  expect((await visit.state()).screen).toBe("initials")
  await visit.type(...keys)
  await visit.step(30)
  await visit.type("Enter")
  await visit.step(60)
  return `${initials} ${score}`
}

const bestFirst = (...rows: string[]) => rows.sort((a, b) => Number(b.slice(4)) - Number(a.slice(4)))

export function scores(site: Site) {
  it("keeps both tabs' rows and settings, under the initials that were typed", async () => {
    const one = await Visit.open(site.url, { script: seedEachTab })
    await one.step(1)
    const two = await one.anotherTab()
    await two.step(1)
    const toggle = async (visit: Visit, ...keys: string[]) => {
      await visit.type("Escape", ...keys, "Enter", "Escape")
      await visit.step(60)
      return stored(visit, "/settings")
    }
    expect((await toggle(one))[SettingAt.Sound]).toBe(0)
    const settings = await toggle(two, "ArrowDown", "ArrowDown")
    expect([settings[SettingAt.Sound], settings[SettingAt.FrameTime]]).toEqual([0, 1])

    for (const tab of [one, two]) await tab.startBrickfall()
    // These letters are also the keys that steer and confirm.
    const first = await finishAndSign(one, ["w", "a", "x"], "WAX")
    const second = await finishAndSign(two, ["q", "Backspace", "z", "o", "o"], "ZOO")
    expect(await rows(one)).toEqual(bestFirst(first, second))
    expect((await stored(one, "/settings"))[SettingAt.Sound]).toBe(0)
  })
}
