import { expect, it } from "vitest"
import { resume } from "../../sim/page/resume"
import { Saves } from "../../sim/page/saves"
import { simulatorModule } from "../../tools/boot"
import { buildFor, Typist } from "./support/typist"

async function reloaded({ session }: Typist, board = "pico-tft") {
  return new Typist(await resume(await simulatorModule(), await buildFor(board), session, () => {}))
}

async function inPlay() {
  const typist = await Typist.powerOn("pico-tft")
  return typist.tap("Enter", "Enter", "ArrowDown", "Enter").run(30).tap("Space").down("KeyA").run(100).up()
}

it("returns to the same game, tick and state, however often, and on another board", async () => {
  const typist = await inPlay()
  expect(typist.state).toMatchObject({ screen: "play", mode: "hard" })
  const once = await reloaded(typist)
  expect(once.state).toEqual(typist.state)
  expect((await reloaded(once.run(20), "pico-oled")).state).toEqual(typist.run(20).state)
})

it("returns to a menu, before a run, during one and after it", async () => {
  const before = (await Typist.powerOn("pico-tft")).tap("Enter").run(10)
  const during = (await inPlay()).tap("Escape").run(10)
  const after = (await inPlay()).tap("Escape", "ArrowUp", "Enter").run(20)
  expect([before, during, after].map(({ state }) => state.screen)).toEqual(["help", "pause", "launcher"])
  for (const typist of [before, during, after]) expect((await reloaded(typist)).state).toEqual(typist.state)
})

it("returns to the tick that was scrubbed to, and gives the keys back anywhere before it", async () => {
  const typist = await inPlay()
  typist.session.timeline.seek(90)
  const again = await reloaded(typist)
  expect(again.state).toEqual(typist.state)

  for (const each of [typist, again]) {
    each.session.timeline.seek(50)
    each.down("KeyD").run(30)
  }
  expect(again.state).toEqual(typist.state)
})

it("does not sit through all of a long wait again", async () => {
  const typist = (await inPlay()).tap("Escape").run(10_000)
  const again = await reloaded(typist)
  expect(again.state).toEqual(typist.state)
  expect(again.session.start.tick).toBeGreaterThan(1000)
})

it("saves a score once, though its run's end is scrubbed over and reloaded", async () => {
  const typist = await Typist.powerOn("pico-tft", { game: "brickfall", seed: 3 })
  const { session } = typist
  const saves: string[] = []
  session.saves = new Saves(
    { getItem: () => saves.at(-1), setItem: (_, text) => saves.push(text) },
    expect.fail,
  )
  while (typist.state.screen === "play") typist.tap("Space").run(20)
  typist.run(60).tap("Enter").run(10)
  expect(typist.state.screen).toBe("initials")
  expect(saves).toHaveLength(1)

  const { timeline } = session
  for (let tick = timeline.last - 100; tick <= timeline.last; tick += 20) timeline.seek(tick)
  expect(saves).toHaveLength(1)
  const again = await reloaded(typist)
  again.session.saves = session.saves
  expect(again.state).toEqual({ ...typist.state, screen: "game-over" })
  expect(again.session.isPractice).toBe(true)
  expect(again.tap("Enter").run(10).state.screen).toBe("play")
  expect(saves).toHaveLength(1)
})
