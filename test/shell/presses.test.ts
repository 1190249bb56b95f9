// One press, one meaning.
import { describe, expect, it } from "vitest"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { parseInput } from "../../tools/run/input"
import { sitDown } from "../support/player"
import { rulesOf } from "../support/variables"

const launching = (game, mode, level?) => ({ launch: { game, mode, level } })
const gusFloor = (player) => rulesOf(player.handheld, "conveyor").workers[0].belt >> 1

function playFile({ handheld }, text, ticks) {
  handheld.buttons = parseInput("input.txt", Buffer.from(text), handheld.program.board)
  handheld.run(ticks)
}

/** Collects the different actions that the rules get from now on. */
function watchActions({ handheld }) {
  const seen = new Set()
  handheld.onActions = (actions) => (seen.add(actions), actions)
  return seen
}

describe("a press that closes a page does nothing in play", () => {
  it("Skip level leaves the ball waiting", async () => {
    const player = await sitDown("pico-oled", launching("brickfall", "easy"))
    playFile(player, "10 b\n14\n20 down\n23\n30 down\n33\n40 a\n45", 300)
    expect(player.state()).toMatchObject({ level: 2, lives: 3, score: 0 })
    expect(rulesOf(player.handheld, "brickfall").balls.items[0].kind).toBe(1)
  })

  it.each([
    ["Continue", "b"],
    ["Restart", "b down"],
  ])("%s, however long it is held, and the next press counts", async (_, buttons) => {
    const player = await sitDown("pico-oled", launching("brickfall", "easy"))
    player.wait(5)
    player.tap(buttons)
    const actions = watchActions(player)
    player.hold(["a"], 100)
    expect([...actions]).toEqual([0])
    player.wait(3)
    player.tap("a")
    expect(actions.size).toBe(2)
  })
})

it("a direction that is held through a pause works after the count", async () => {
  const player = await sitDown("pico-oled", launching("brickfall", "easy"))
  const actions = watchActions(player)
  player.hold(["left"], 5)
  const moving = [...actions].at(-1)
  for (const button of ["b", "a"]) {
    player.hold(["left", button], 3)
    player.hold(["left"], 5)
  }
  actions.clear()
  player.hold(["left"], 80)
  expect([moving > 0, [...actions]]).toEqual([true, [moving]])
})

describe("pausing Conveyor moves no lift", () => {
  it.each([
    ["pico-tft", "right2"],
    ["pico-oled", "left"],
  ])("on %s, by holding %s, which a brush does not do", async (board, button) => {
    const player = await sitDown(board, launching("conveyor", "medium"))
    const actions = watchActions(player)
    player.wait(5)
    player.hold([button], 25)
    player.wait(3)
    expect(player.screen()).toBe("play")
    player.hold([button], 35)
    expect([player.screen(), [...actions]]).toEqual(["pause", [0]])
  })

  it.each([
    ["pico-tft", "up2"],
    ["pico-oled", "a"],
  ])("on %s, by an input file that holds A and B", async (board, up) => {
    const player = await sitDown(board, launching("conveyor", "medium"))
    playFile(player, `10 ${up}\n14\n40 a b\n110\n120 a\n124`, 115)
    expect(player.screen()).toBe("pause")
    player.handheld.run(90)
    expect([player.screen(), gusFloor(player)]).toEqual(["play", 1])
  })

  it.each([
    ["pico-tft", "easy", "up2"],
    ["pico-oled", "easy", "a"],
    ["pico-oled", "crazy", "b"],
  ])("on %s in %s, whichever of A and B goes down first, on any floor", async (board, mode, up) => {
    const player = await sitDown(board, launching("conveyor", mode))
    player.wait(5)
    for (const floor of [0, 1, 2]) {
      const onFloor = player.handheld.save()
      for (const first of ["a", "b"]) {
        for (const lead of [1, 6]) {
          player.hold([first], lead)
          player.hold(["a", "b"], 35)
          expect([player.screen(), gusFloor(player)], `${first} first`).toEqual(["pause", floor])
          player.handheld.restore(onFloor)
        }
      }
      player.tap(up)
    }
  })

  it("but a thumb that rolls from down on to pause keeps its move", async () => {
    const player = await sitDown("pico-tft", launching("conveyor", "easy"))
    player.wait(5)
    player.tap("up2 up2")
    player.hold(["down2"], 3)
    player.hold(["down2", "right2"], 6)
    player.hold(["down2"], 20)
    expect([player.screen(), gusFloor(player)]).toEqual(["play", 1])
  })
})

it("pause buttons that are muted while they are held still pause", async () => {
  // The table of a game that uses all six buttons, and leaves its controls to the default.
  const text = `import { controls } from "pocket-arcade/assets"
    export const CONTROLS = controls([[4, 1], [8, 2], [16, 4]], 48, 60, { mutes: 48 })`
  const edit = (sources) => sources.set("src/games/brickfall/data/controls.ts", { text })
  const program = await buildProgram({ board: loadBoard("pico-oled"), games: ["brickfall"], edit })
  const player = await sitDown(program, launching("brickfall", "easy"))
  player.wait(5)
  const actions = watchActions(player)
  player.hold(["a", "b"], 65)
  expect([player.screen(), [...actions]]).toEqual(["pause", [0]])
})

describe("someone who is still playing throws nothing away", () => {
  it.each([
    ["haystack", "versus", "up", "left a"],
    ["haystack", "versus", "up", "down a"],
    ["conveyor", "easy", "left", "up a"],
  ])("in %s %s, paused with %s, by %s", async (game, mode, pauseButton, buttons) => {
    const player = await sitDown("pico-oled", launching(game, mode))
    player.wait(5)
    player.hold([pauseButton], 32)
    const { hash } = player.state()
    for (let round = 0; round < 10; round++) {
      player.wait(10)
      player.tap(buttons)
    }
    expect(player.state()).toMatchObject({ screen: "pause", hash })
    player.wait(30)
    player.tap("up a")
    expect(player.screen()).toBe("launcher")
  })

  it.each(["b", "left"])("by holding %s into Versus's end page, and then pressing on", async (button) => {
    const player = await sitDown("pico-oled", launching("haystack", "versus"))
    player.hold([button], 5)
    player.rig(1)
    player.hold([button], 100)
    player.tap("a")
    expect(player.screen()).toBe("game-over")
    player.wait(30)
    player.tap("a")
    expect(player.screen()).toBe("play")
  })

  it("by walking on while the other player pauses", async () => {
    const player = await sitDown("pico-oled", launching("haystack", "versus"))
    player.wait(5)
    player.hold(["up", "b"], 32)
    player.hold(["b"], 60)
    player.tap("down a")
    expect([player.screen(), player.handheld.device.cursor]).toEqual(["pause", 0])
  })

  it("but a button that is stuck down does not keep an end page awake", async () => {
    const player = await sitDown("pico-oled", launching("haystack", "versus"))
    player.rig(1)
    player.hold(["left"], 65 * 60)
    expect(player.light()).toBe(0)
  })

  it("by steering and launching in Brickfall's pause menu", async () => {
    const player = await sitDown("pico-oled", launching("brickfall", "easy"))
    player.wait(50)
    player.tap("b left a")
    expect([player.screen(), player.handheld.device.runTicks >= 50]).toEqual(["play", true])
  })

  it.each([4, 10, 25])("by pressing A every %i ticks through the end page", async (period) => {
    const player = await sitDown("pico-oled", launching("brickfall", "easy"))
    player.rig(1, 50)
    for (let ticks = 0; ticks < 300; ticks += period) {
      player.hold(["a"], 2)
      player.wait(period - 2)
    }
    expect(player.screen()).toBe("game-over")
    player.wait(31)
    player.tap("a")
    expect(player.screen()).toBe("initials")
  })
})

it("skipping the boss is no victory", async () => {
  const player = await sitDown("pico-oled", launching("brickfall", "easy", 4))
  player.wait(5)
  player.tap("b down down a")
  expect(player.screen()).toBe("game-over")
})

describe("after a record in Versus", () => {
  it.each([
    ["REMATCH starts at once", "a", "play"],
    ["QUIT asks for initials", "b", "initials"],
  ])("%s", async (_, button, screen) => {
    const player = await sitDown("pico-oled", launching("haystack", "versus"))
    player.finish(20)
    player.tap(button)
    expect([player.screen(), player.writes.length > 0]).toEqual([screen, true])
  })
})
