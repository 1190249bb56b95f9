import { describe, expect, it } from "vitest"
import { Action as Brickfall } from "../../src/games/brickfall/rules/constants"
import { Action as Conveyor } from "../../src/games/conveyor/rules/constants"
import { Action as Haystack } from "../../src/games/haystack/rules/constants"
import { KeyLabels } from "../../sim/page/input/key-labels"
import { legendFor } from "../../sim/page/input/prompts"
import { KEYS } from "../../sim/page/input/keyboard"
import { Typist } from "./support/typist"
import { rulesOf } from "../support/variables"

/** The action of each key that has one, when it is held by itself. A long frame reads the next tick's keys early. */
function actionsByKey(typist: Typist) {
  const keys = Object.keys(KEYS).filter((key) => !["Escape", "NumpadEnter"].includes(key))
  const actions = keys.map((key) => [key, typist.up().run(3).down(key).run(2).actions])
  return Object.fromEntries(actions.filter(([, action]) => action))
}

describe.each(["pico-tft", "pico-oled"])("the keyboard on %s", (board) => {
  const twoPads = board === "pico-tft"

  it("plays Brickfall with either hand", async () => {
    const { Left, Right, Launch } = Brickfall
    expect(actionsByKey(await Typist.powerOn(board, { game: "brickfall" }))).toEqual({
      ...{ KeyA: Left, KeyD: Right, ArrowLeft: Left, ArrowRight: Right },
      ...{ KeyX: Launch, Space: Launch, Enter: Launch },
    })
  })

  it("plays Haystack alone with either hand", async () => {
    const { Left, Right, Unload } = Haystack
    expect(actionsByKey(await Typist.powerOn(board, { game: "haystack", mode: "solo" }))).toEqual({
      ...{ KeyA: Left, KeyD: Right, KeyS: Unload, ArrowLeft: Left, ArrowRight: Right, ArrowDown: Unload },
      ...{ KeyX: Unload, Space: Unload, Enter: Unload },
    })
  })

  it.each(["coop", "versus"])("gives each of Haystack's players a side in %s", async (mode) => {
    const { Left, Right, Unload, Left2, Right2, Unload2, Push2 } = Haystack
    expect(actionsByKey(await Typist.powerOn(board, { game: "haystack", mode }))).toEqual({
      ...{ KeyA: Left, KeyD: Right, KeyS: Unload, KeyX: Unload, Space: Unload },
      ...(twoPads
        ? { ArrowLeft: Left2, ArrowRight: Right2, ArrowDown: Unload2, Enter: Unload2 }
        : { ArrowLeft: Left2 | Push2, ArrowRight: Right2 | Push2 }),
    })
  })

  it("gives each of Conveyor's workers a side", async () => {
    const { LeftUp, LeftDown, RightUp, RightDown } = Conveyor
    const wanted = { KeyW: LeftUp, KeyS: LeftDown, ArrowUp: RightUp, ArrowDown: RightDown }
    expect(actionsByKey(await Typist.powerOn(board, { game: "conveyor" }))).toEqual(wanted)
  })

  it("lets each player choose a farmer with their own keys", async () => {
    const typist = await Typist.powerOn(board)
    const { games } = typist.session.build.program
    for (let at = 0; games[at].name !== "haystack"; at++) typist.tap("ArrowRight").run(4)
    typist.tap("Enter", "Enter", "ArrowDown", "Enter", "KeyS", "Space").run(30)
    typist.tap("KeyS", "KeyX", "ArrowDown", "ArrowDown", "Enter").run(30)
    expect(typist.state).toMatchObject({ screen: "play", game: "haystack", mode: "versus" })
    const farmers = rulesOf(typist.session.handheld, "haystack").farmers
    expect(farmers).toMatchObject([{ character: 1 }, { character: 2 }])
  })

  it.each([{ game: "brickfall" }, { game: "haystack", mode: "coop" }, { game: "conveyor" }])(
    "pauses %j at once, and the rules never know",
    async (launch) => {
      const [paused, plain] = [await Typist.powerOn(board, launch), await Typist.powerOn(board, launch)]
      const { hash } = paused.state
      expect(paused.down("Escape").run(1).state).toMatchObject({ screen: "pause", hash })
      expect(paused.run(30).state.screen).toBe("pause")
      const pausedAt = paused.state.tick

      // Esc also cancels the countdown.
      expect(paused.up().tap("Escape").run(10).state.screen).toBe("play")
      expect(paused.tap("Escape").run(1).state.screen).toBe("pause")
      paused.run(3).tap("Escape").run(100)
      const { actions } = paused.session.recorder.replay()!
      expect(new Set(actions)).toEqual(new Set([0]))
      expect(paused.state.hash).toBe(plain.run(actions.length - 2).state.hash)

      paused.session.timeline.seek(pausedAt)
      expect(paused.state).toMatchObject({ screen: "pause", hash })
    },
  )

  it.each(["KeyW", "ArrowUp"])(
    "pauses two-player Haystack while %s is held, as its screen says",
    async (key) => {
      const typist = await Typist.powerOn(board, { game: "haystack", mode: "coop" })
      expect(typist.down(key).run(10).state.screen).toBe("play")
      expect(typist.run(60).state.screen).toBe("pause")
    },
  )

  it("pauses Conveyor while the arrow key that its help pictures is held", async () => {
    const typist = await Typist.powerOn(board, { game: "conveyor" })
    expect(typist.down(twoPads ? "ArrowRight" : "ArrowLeft").run(10).state.screen).toBe("play")
    expect(typist.run(30).state.screen).toBe("pause")
    expect(new Set(typist.session.recorder.replay()!.actions)).toEqual(new Set([0]))
  })

  it("continues at a second Esc, even where the pause menu ignores buttons at first", async () => {
    const typist = await Typist.powerOn(board, { game: "haystack", mode: "versus" })
    expect(typist.tap("Escape").run(5).state.screen).toBe("pause")
    expect(typist.down("Escape").run(100).state.screen).toBe("play")
  })

  it("does not move a menu's cursor with a key that was steering", async () => {
    const typist = (await Typist.powerOn(board, { game: "conveyor" })).down("ArrowDown").run(5)
    expect(typist.tap("Escape").run(10).state.screen).toBe("pause")
    expect(typist.session.handheld.device.cursor).toBe(0)
  })

  it("steers again after the count with a key that was held through a pause", async () => {
    const typist = (await Typist.powerOn(board, { game: "brickfall" })).down("ArrowLeft").run(5)
    expect(typist.tap("Escape").run(10).tap("Escape").run(100).actions).toBe(Brickfall.Left)
  })

  it("does nothing in play with the key that confirmed, however long it is held", async () => {
    const typist = await Typist.powerOn(board, { game: "haystack", mode: "versus" })
    expect(typist.tap("Escape").run(60).down("Space").run(100).state.screen).toBe("play")
    expect(typist.actions).toBe(0)
  })

  it.each([
    { game: "brickfall" },
    { game: "haystack", mode: "solo" },
    { game: "haystack", mode: "versus" },
    { game: "conveyor" },
  ])("has a legend in %j that lists the keys that do something, and no others", async (launch) => {
    const typist = await Typist.powerOn(board, launch)
    const legend = legendFor(typist.situation, (code) => code)
    expect(legend.flatMap(([keys]) => keys.flat()).sort()).toEqual(
      [...Object.keys(actionsByKey(typist)), "Escape"].sort(),
    )
  })

  it("names each player's keys in Versus", async () => {
    const { situation } = await Typist.powerOn(board, { game: "haystack", mode: "versus" })
    const labels = new KeyLabels()
    const legend = legendFor(situation, (code) => labels.labelOf(code))
    expect(legend.map(([keys, use]) => `${keys.flat().join(" ")} = ${use}`)).toEqual([
      "A D = Left: move",
      "S Space X = Left: unload",
      ...(twoPads
        ? ["← → = Right: move", "↓ Enter = Right: unload"]
        : ["← → = Right: move, and push the basket to unload"]),
      "Esc = Pause",
    ])
  })

  it("spaces out taps that the device would take for bounce, for both hands at once", async () => {
    const typist = (await Typist.powerOn(board, { game: "conveyor" })).tap("KeyW", "KeyW", "ArrowUp")
    const { LeftUp, RightUp } = Conveyor
    expect([1, 2, 3, 4, 5].map(() => typist.run(1).actions)).toEqual([LeftUp | RightUp, 0, 0, LeftUp, 0])
  })
})
