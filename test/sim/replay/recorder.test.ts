// The recorder and the player together, on the compiled console.
import { expect, test } from "vitest"
import { BUTTON_BITS } from "../../../sim/handheld/board"
import { consoleState, screenName } from "../../../sim/program/inspect"
import { Player } from "../../../sim/replay/player"
import { Recorder } from "../../../sim/replay/recorder"
import { SKIP_LEVEL } from "../../../src/engine/rules/outcome"
import { powerOn } from "../../support/console"

const BRICKFALL = { game: "brickfall", mode: "hard", seed: 9 }

/** Someone at a recorded handheld. */
async function sitDown(launch?) {
  const handheld = await powerOn("pico-tft", launch)
  const recorder = new Recorder(handheld)
  const hold = (ticks, ...names) => {
    handheld.buttons = () => names.reduce((bits, name) => bits | BUTTON_BITS[name], 0)
    for (let tick = 0; tick < ticks; tick++) {
      handheld.step()
      recorder.observe()
    }
  }
  const tap = (...names) => {
    for (const name of names) {
      hold(4)
      hold(4, name)
    }
  }
  return { handheld, recorder, hold, tap }
}

async function playBack(replay) {
  const handheld = await powerOn("pico-oled", replay.run)
  const player = new Player(handheld, replay)
  while (!player.finished) {
    handheld.step()
    player.check()
  }
  return handheld
}

async function expectSameEnd({ handheld, recorder }) {
  const { game, score, level, hash } = consoleState(handheld)
  expect(hash).not.toBeNull()
  expect(consoleState(await playBack(recorder.replay()))).toMatchObject({ game, score, level, hash })
}

test("a run that starts in the menus plays back on another board", async () => {
  const seat = await sitDown()
  expect(seat.recorder.replay()).toBeUndefined()
  while (screenName(seat.handheld) !== "play") seat.tap("a")
  seat.tap("a")
  seat.hold(30, "left")
  seat.hold(150, "right")
  await expectSameEnd(seat)
})

test("a pause leaves no trace", async () => {
  const seat = await sitDown(BRICKFALL)
  seat.tap("a", "b")
  const before = seat.recorder.replay()
  seat.hold(100)
  seat.tap("down", "up", "a")
  expect(seat.recorder.replay()).toEqual(before)
  seat.hold(200, "left")
  expect(seat.recorder.replay().actions.length).toBeGreaterThan(100)
  await expectSameEnd(seat)
})

test("a skipped level is an action", async () => {
  const seat = await sitDown(BRICKFALL)
  seat.tap("b", "down", "down", "a")
  seat.hold(200)
  expect(seat.recorder.replay().actions.filter((actions) => actions & SKIP_LEVEL)).toHaveLength(1)
  expect(consoleState(seat.handheld).level).toBe(2)
  await expectSameEnd(seat)
})

test("a restart begins a new recording, and going back in time returns to the old one", async () => {
  const seat = await sitDown({ ...BRICKFALL, bot: true })
  seat.hold(70)
  const [snapshot, early] = [seat.handheld.save(), seat.recorder.replay()]
  seat.hold(50)
  seat.tap("b", "down", "a")
  seat.hold(50)
  expect(seat.recorder.replay().run.seed).not.toBe(BRICKFALL.seed)
  await expectSameEnd(seat)

  seat.handheld.restore(snapshot)
  expect(seat.recorder.replay()).toEqual(early)
  seat.hold(200)
  expect(seat.recorder.replay().actions).toHaveLength(270)
  await expectSameEnd(seat)
})

test("a run is kept after quitting it", async () => {
  const seat = await sitDown(BRICKFALL)
  seat.tap("a", "b")
  const { hash } = consoleState(seat.handheld)
  seat.tap("up", "a")
  expect(screenName(seat.handheld)).toBe("launcher")
  expect(consoleState(await playBack(seat.recorder.replay())).hash).toBe(hash)
})

test("a replay that goes another way names the tick, between checkpoints too", async () => {
  const seat = await sitDown(BRICKFALL)
  seat.hold(130)
  const replay = seat.recorder.replay()
  const actions = replay.actions.with(76, 1)
  await expect(playBack({ ...replay, actions })).rejects.toThrow("diverged at tick 77:")
  const checkpoints = new Map([...replay.checkpoints, [120, "00000000"]])
  await expect(playBack({ ...replay, checkpoints })).rejects.toThrow(
    /tick 120: the hash is \w{8}, and was 0{8}/,
  )
})

async function loseAGame() {
  const seat = await sitDown(BRICKFALL)
  for (let tick = 0; screenName(seat.handheld) === "play"; tick++)
    seat.hold(1, tick % 60 === 4 ? "a" : "left")
  return seat
}

test("a run saves its score, and its replay does not", async () => {
  const seat = await loseAGame()
  const savedAfter = (handheld) => {
    const keys = []
    handheld.onRecord = (key) => keys.push(key)
    handheld.buttons = () => 0
    handheld.run(200)
    return keys
  }
  expect(savedAfter(await playBack(seat.recorder.replay()))).toEqual([])
  expect(savedAfter(seat.handheld)).not.toEqual([])
})

test("a replay that outlasts its run is refused, and does not hang", async () => {
  const seat = await loseAGame()
  await expectSameEnd(seat)
  const replay = seat.recorder.replay()
  await expect(playBack({ ...replay, actions: [...replay.actions, 0] })).rejects.toThrow("the run is over")
})
