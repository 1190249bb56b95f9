import { expect, it } from "vitest"
import { sitDown } from "../support/player"

const BOARD = "pico-oled"
/** At the first volume, sounds are high for a quarter of each cycle and music for an eighth. */
const isMusic = ({ duty }) => duty < 0.2

/** The pitches of the music in the next `ticks`. */
function listen(player, ticks) {
  player.tones.length = 0
  player.wait(ticks)
  return player.tones.filter(isMusic).map(({ hz }) => Math.round(hz))
}

it("has a different theme in the launcher and in each game", async () => {
  const themes = []
  for (const game of [undefined, "brickfall", "haystack", "conveyor"]) {
    const player = await sitDown(BOARD, { launch: game && { game } })
    const theme = listen(player, 240)
    expect(theme.length, game).toBeGreaterThan(4)
    expect(player.log.filter((line) => line.includes("throttled"))).toEqual([])
    themes.push(theme.join())
  }
  expect(new Set(themes).size).toBe(4)
})

it("is silent in the pause, the count, sleep and the end page", async () => {
  const player = await sitDown(BOARD, { launch: { game: "brickfall" } })
  player.wait(30)
  player.tap("b")
  expect(listen(player, 120)).toEqual([])
  player.tap("b")
  expect(listen(player, 60)).toEqual([])
  expect(listen(player, 120)).not.toEqual([])
  const light = player.light()
  player.wait(1800)
  expect(player.light()).toBeLessThan(light / 2)
  expect(listen(player, 120)).toEqual([])
  player.tap("left")
  expect(listen(player, 120)).not.toEqual([])
  player.finish(0)
  expect(listen(player, 120)).toEqual([])
  player.tap("a")
  expect(listen(player, 120)).not.toEqual([])
})

it("has the last setting, which is saved apart from the others and leaves the sounds on", async () => {
  const player = await sitDown(BOARD)
  player.tap("b up a b")
  expect(listen(player, 120)).toEqual([])
  expect(player.writes).toEqual([{ key: "/music", screen: "settings" }])
  const next = await sitDown(BOARD, { store: player.store })
  next.wait(120)
  expect([next.tones.length > 0, next.tones.some(isMusic)]).toEqual([true, false])
  next.tap("b up left")
  expect(listen(next, 120)).not.toEqual([])
  next.tap("down a")
  listen(next, 120)
  expect(next.tones).toEqual([])
})
