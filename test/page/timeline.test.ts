import { expect, it } from "vitest"
import { HISTORY_TICKS } from "../../sim/page/timeline"
import { Typist } from "./support/typist"

function moment({ state, session: { handheld } }: Typist) {
  return { ...state, ms: handheld.ms, picture: Buffer.from(handheld.panel.picture()).toString("base64") }
}

it.each(["pico-tft", "pico-oled"])(
  "returns to any tick exactly on %s, through menus and a pause",
  async (board) => {
    const typist = await Typist.powerOn(board)
    const script: Record<number, () => unknown> = {
      0: () => typist.tap("Enter", "Enter", "Enter"),
      20: () => typist.tap("Space").down("KeyA"),
      70: () => typist.tap("Escape"),
      80: () => typist.up().tap("Escape").down("ArrowRight"),
    }
    const moments = Array.from({ length: 200 }, (_, at) => (script[at]?.(), moment(typist.run(1))))
    expect(new Set(moments.map(({ screen }) => screen))).toContain("pause")

    for (const at of [0, 199, 3, 70, 71, 58, 57, 81, 150, 25]) {
      typist.session.timeline.seek(moments[at].tick)
      expect(moment(typist)).toEqual(moments[at])
    }
  },
)

it("plays on from the past in place of the old future, in the recording too", async () => {
  const typist = await Typist.powerOn("pico-oled", { game: "brickfall" })
  const { timeline, recorder } = typist.session
  const old = typist.down("KeyA").run(148).state
  timeline.seek(10)
  const branch = moment(typist.up().down("KeyD").run(120))
  expect(timeline.last).toBe(130)
  expect(recorder.replay()!.actions).toHaveLength(130)

  timeline.seek(5)
  timeline.seek(old.tick)
  expect(moment(typist)).toEqual(branch)
})

it("keeps two minutes and no more", async () => {
  const { session } = (await Typist.powerOn("pico-oled", { game: "brickfall" })).run(HISTORY_TICKS + 200)
  const { timeline } = session
  timeline.seek(0)
  expect(timeline.tick).toBe(180)
  expect(session.handheld.tick).toBe(180)
  expect(timeline.frameAt(180)).toBeDefined()
  expect(timeline.frameAt(100)).toBeUndefined()
})

it("paces by the device's clock, on which a new screen takes longer than a tick", async () => {
  const typist = await Typist.powerOn("pico-oled")
  const msOf = (ticks: number) => -typist.session.nextTickAtMs + typist.run(ticks).session.nextTickAtMs
  typist.run(60)
  expect(msOf(60)).toBeCloseTo(1000, 0)
  typist.tap("ArrowRight")
  expect(msOf(60)).toBeGreaterThan(1010)
})
