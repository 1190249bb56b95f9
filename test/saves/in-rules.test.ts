// Rules that read saved bytes play the same for anyone.
import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { resume } from "../../sim/page/resume"
import { Saves } from "../../sim/page/saves"
import { Session } from "../../sim/page/session"
import { consoleState } from "../../sim/program/inspect"
import { formatReplay, parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { Recorder } from "../../sim/replay/recorder"
import { mergeRecord } from "../../sim/saves/merge"
import { seal } from "../../sim/saves/record"
import { parseStore, storeText } from "../../sim/saves/store"
import { Button } from "../../src/engine/platform/input"
import { loadBoard } from "../../tools/boards/load"
import { simulatorModule } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"
import { Run } from "../../tools/testing/run"
import { sitDown } from "../support/player"
import { rulesOf } from "../support/variables"
import * as rules from "./diary/games/diary/rules"
import { storeOf } from "./hoard"

const { VISITS, STEPS } = rules
const launch = { game: "diary" }
let built
const diary = () =>
  (built ??= buildProgram({ board: loadBoard("pico-oled"), overlay: "test/saves/diary", games: ["diary"] }))
const recordOf = (bytes) => seal([2, ...Array.from({ length: 128 }, (_, at) => bytes[at] ?? 0)])
const released = parseStore(readFileSync("test/released/27b3977/save.json", "utf8"), "").records.get(
  "Keepsake",
)
const RELEASED_BYTES = Array.from({ length: 16 }, (_, index) => 255 - 16 * index)

it("opens a release's 16 bytes, and keeps them beside the new ones", async () => {
  const player = await sitDown(await diary(), { launch, store: storeOf({ Diary: released }) })
  player.wait(5)
  expect(player.state().score).toBe(RELEASED_BYTES.reduce((sum, byte) => sum + byte))
  player.tap("right right a")
  const grown = recordOf({ ...RELEASED_BYTES, [VISITS]: 1, [STEPS]: 2 })
  expect(player.store.records.get("Diary")).toEqual(grown)
  expect(mergeRecord("Diary", released, grown, released)).toEqual(grown)

  const run = new Run(rules, { saved: RELEASED_BYTES })
  for (const button of [Button.Right, Button.Right, Button.A]) run.press(button)
  expect([rules.score, recordOf(run.saved)]).toEqual([player.state().score, grown])
})

/** The second of two runs, which starts from what the first saved. */
async function recorded() {
  const player = await sitDown(await diary(), { launch, store: storeOf({ Diary: recordOf({ [STEPS]: 5 }) }) })
  const recorder = new Recorder(player.handheld)
  const step = player.handheld.step.bind(player.handheld)
  player.handheld.step = () => [step(), recorder.observe()][0]
  player.wait(5)
  player.tap("right b down a")
  player.wait(5)
  player.tap("right right a")
  expect(player.state().score).toBe(7 + 7000 + 8000)
  return parseReplay("it", Buffer.from(formatReplay(recorder.replay())))
}

it("plays a replay from its own bytes, and leaves the viewer's, who then plays from them", async () => {
  const replay = await recorded()
  const viewers = () => storeOf({ Diary: recordOf({ 3: 99 }) })
  const viewer = await sitDown(await diary(), { launch: replay.run, store: viewers() })
  const player = new Player(viewer.handheld, replay)
  while (!player.finished) {
    viewer.wait(1)
    player.check()
  }
  viewer.wait(100)
  expect([viewer.state().score, viewer.store]).toEqual([15007, viewers()])
  viewer.tap("a")
  expect([viewer.screen(), viewer.state().score]).toEqual(["play", 99])
})

it("starts a replay that has no saved bytes from zeros, and the demo too", async () => {
  const store = () => storeOf({ Diary: recordOf({ 3: 99 }) })
  const replayed = await sitDown(await diary(), { launch: { ...launch, saved: "" }, store: store() })
  replayed.wait(5)
  expect(replayed.state().score).toBe(0)

  const idler = await sitDown(await diary(), { store: store() })
  idler.tap("a b up a")
  expect(idler.screen()).toBe("launcher")
  const saved = structuredClone(idler.store)
  idler.wait(1900)
  expect([idler.screen(), rulesOf(idler.handheld, "diary").score]).toEqual(["demo", 0])
  idler.tap("down")
  idler.wait(100)
  expect(idler.store).toEqual(saved)
})

async function openPage(bytes, start = {}) {
  const storage = { text: storeText(storeOf({ Diary: recordOf(bytes) })) }
  const saves = new Saves(
    { getItem: () => storage.text, setItem: (_, text) => (storage.text = text) },
    expect.fail,
  )
  const build = { program: await diary() }
  const session = await Session.powerOn(await simulatorModule(), build, {
    entropy: 1,
    records: saves.read(),
    ...start,
  })
  session.saves = saves
  return { session, storage, saves }
}

function tap(session, names) {
  for (const name of names.split(" "))
    for (let tick = 0; tick < 8; tick++)
      session.advance(() => ({ buttons: tick === 3 ? BUTTON_BITS[name] : 0 }))
}

it("plays a replay in the page, with a rewind, and stores nothing", async () => {
  const replay = await recorded()
  const { session, storage } = await openPage({ 3: 99 }, { run: replay.run, replay })
  const before = storage.text
  tap(session, "down")
  session.timeline.seek(2)
  tap(session, "down down down down")
  expect([consoleState(session.handheld).score, session.divergence, storage.text]).toEqual([
    15007,
    undefined,
    before,
  ])
})

it("keeps a run's own bytes over another tab's change and a live reload", async () => {
  const { session, saves } = await openPage({ [STEPS]: 5 })
  tap(session, "a right")
  saves.write({ key: "Diary", value: recordOf({ 0: 42, [STEPS]: 50 }) })
  tap(session, "right")
  expect(consoleState(session.handheld).score).toBe(5 + 6000 + 7000)
  expect(saves.read().get("Diary")).toEqual(recordOf({ 0: 42, [VISITS]: 1, [STEPS]: 7 }))
  const reloaded = await resume(await simulatorModule(), session.build, session, () => {})
  expect(consoleState(reloaded.handheld)).toEqual(consoleState(session.handheld))
})
